// Writes a class's results, and keeps whatever in the folder could not be made again.
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type OutputFile, replaceOutput } from '../../files/output-folder';
import { fileProblem, OutputError } from '../../input-error';
import { gradesCsv } from '../../reports/grades-csv';
import { forStudent } from '../../reports/hidden';
import { classJson } from '../../reports/json';
import { classPage } from '../../reports/pages/class-page';
import { studentPage } from '../../reports/pages/student-page';
import type { ClassResult } from '../../result';
import { firstOf } from '../../words';
import { WRITTEN, type WrittenFiles } from './written-files';

/** All that grading a class has to write. */
export interface ClassOutput {
  readonly result: ClassResult;
  /** The files besides the record, the table and the pages that every run has. */
  readonly more: readonly (readonly [path: string, content: () => string | Buffer | Generator<string>])[];
}

export interface Replaced {
  readonly written: WrittenFiles;
  /** The names at the top of the folder that belong to the earlier results. */
  readonly names: readonly string[];
}

/** One at a time, so that a large class's pages are never all in memory. The list of their hashes comes last. */
function* filesOf({ result, more }: ClassOutput): Generator<OutputFile> {
  const files: ClassOutput['more'] = [
    ['results.json', () => classJson(result)],
    ['grades.csv', () => gradesCsv(result)],
    ['index.html', () => classPage(result)],
    ...more,
    ...result.students.map(
      (student) => [student.feedback, () => studentPage(forStudent(student, result), result)] as const,
    ),
  ];
  const hashes: Record<string, string> = {};
  for (const [path, make] of files) {
    const [content, hash] = [make(), createHash('sha256')];
    const pieces = function* (all: Generator<string>): Generator<string> {
      for (const piece of all) yield (hash.update(piece), piece);
    };
    const isWhole = typeof content === 'string' || Buffer.isBuffer(content);
    if (isWhole) hash.update(content);
    yield [path, isWhole ? content : pieces(content)];
    hashes[path] = hash.digest('hex');
  }
  yield [WRITTEN, JSON.stringify(hashes, null, 1)];
}

/** @returns The result, with a note on anything that was moved aside. */
export function writeOutput(out: string, output: ClassOutput, replaced: Replaced): ClassResult {
  try {
    const { staying, kept, folder, notes } = whatToKeep(out, output, replaced);
    const result = { ...output.result, notes: [...output.result.notes, ...notes] };
    const copy = (path: string, to = path): OutputFile => [to, { copyOf: join(out, path) }];
    const all = function* (): Generator<OutputFile> {
      yield* filesOf({ ...output, result });
      yield* [...staying.map((path) => copy(path)), ...kept.map((path) => copy(path, `${folder}/${path}`))];
    };
    replaceOutput(out, all(), replaced.names);
    return result;
  } catch (error) {
    throw new OutputError(
      `Cannot write to ${out}: ${fileProblem(error)}. What was there is unchanged. ${rescue(output)}`,
    );
  }
}

/** Somebody's own files stay where they are. Edited ones, and grades that would be replaced with nothing, go into a new folder. */
function whatToKeep(
  out: string,
  { result, more }: ClassOutput,
  { written, names }: Replaced,
): { staying: string[]; kept: string[]; folder: string; notes: string[] } {
  const paths = new Set(
    [...more.map(([path]) => path), ...result.students.map(({ feedback }) => feedback)].map((path) =>
      path.toLowerCase(),
    ),
  );
  const tops = new Set([...names, ...more.map(([path]) => path.split('/')[0])]);
  // A handout has a .lifegrade folder too. What we keep in there is written anew, and the rest stays.
  const isHidden = (path: string): boolean => path.startsWith('.lifegrade/');
  const found = [...tops]
    .flatMap((name) => written.filesAt(name))
    .filter((path) => !(isHidden(path) && (path === WRITTEN || paths.has(path))));
  const isOurs = (path: string): boolean =>
    !path.includes('/') || paths.has(path.toLowerCase()) || written.wasWritten(path);
  const staying = found.filter((path) => !isOurs(path));
  const lost = result.changes.filter(({ from, to }) => typeof from === 'number' && typeof to !== 'number');
  const edited = found.filter((path) => isOurs(path) && !written.isUnchanged(path));
  const kept = lost.length > 0 ? found.filter(isOurs) : edited;
  let number = 1;
  while (existsSync(join(out, `kept-${number}`))) number++;
  const folder = `kept-${number}`;
  const shown = staying.filter((path) => !isHidden(path));
  const notes = [
    shown.length > 0 && `Your own files were left where they are: ${firstOf(shown)}.`,
    lost.length > 0 &&
      `This run has no grade for ${firstOf(lost.map(({ name }) => name))}, and the last one had. Its results are in ${folder}.`,
    edited.length > 0 &&
      (written.isKnown
        ? `These files were edited after they were written, so they are kept in ${folder}: ${firstOf(edited)}. To change a grade for good, use --overrides.`
        : `It cannot be told whether the earlier files were edited, so they are kept in ${folder}: ${firstOf(edited)}.`),
  ];
  return { staying, kept, folder, notes: notes.filter((note) => typeof note === 'string') };
}

/** Saves the grades somewhere else rather than lose them, and says what to do next. */
function rescue(output: ClassOutput): string {
  try {
    const folder = mkdtempSync(join(tmpdir(), 'lifegrade-grades-'));
    replaceOutput(folder, filesOf(output));
    return `This run's grades are in ${folder} instead: copy them from there, or fix the folder and grade again.`;
  } catch {
    return 'Fix that, or choose another folder with --out, and grade again.';
  }
}
