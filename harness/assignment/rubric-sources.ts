// The source files that a rubric names: test files, the solution, and wrong solutions.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { moduleKey, stemOf } from '../files/names';
import { filesIn } from '../files/own-files';
import type { SourceFile, TestFile } from '../files/submission';
import { fileProblem } from '../input-error';
import { allOf } from '../words';
import { type Assignment, type Criterion, type Solutions, studentFiles } from './assignment';
import type { RubricDocument } from './rubric-document';
import type { Written } from './rubric-schema';
import { readTestFiles } from './test-imports';

type Keys = readonly PropertyKey[];

export function testFilesAt(
  document: RubricDocument,
  keys: Keys,
  written: string,
  assignment: Assignment,
): TestFile[] {
  const files = readTestFiles(document.pathOf(written), (path) => document.fileAt(keys, path, 'test file'));
  const names = studentFiles(assignment).map(moduleKey);
  const inPlace = files
    .slice(1)
    .find(({ path }) => names.includes(moduleKey(basename(path))) || basename(dirname(path)) === 'src');
  if (inPlace && files.every(({ fromStudent = [] }) => fromStudent.length === 0)) {
    throw document.mistake(
      keys,
      `${written} imports your own ${relative('.', inPlace.path)}, and nothing of the student's, so everyone would get the same result. The student's code is at a path in src/ that leads to no real file: move your file, or the tests.`,
    );
  }
  return files;
}

function sourcesIn(document: RubricDocument, keys: Keys, written: string): SourceFile[] {
  const top = document.pathOf(written);
  const folder = existsSync(join(top, 'src')) ? join(top, 'src') : top;
  let names: string[];
  try {
    names = readdirSync(folder)
      .filter((name) => /(?<!\.(d|test|spec))\.(ts|[cm]?js)$/.test(name) && !name.startsWith('.'))
      .sort();
  } catch (error) {
    throw document.mistake(keys, `cannot read the folder ${written}: ${fileProblem(error)}. Check the path.`);
  }
  if (names.length === 0) {
    throw document.mistake(keys, `${written} has no source files. They go in ${written}/src.`);
  }
  return names.map((name) => ({
    name,
    path: name,
    text: document.fileAt(keys, join(folder, name), 'source file'),
  }));
}

export function starterIn(
  document: RubricDocument,
  { starter = '', provided = [] }: Written,
): { starter: SourceFile[]; examples: SourceFile[] } {
  const files = sourcesIn(document, ['starter'], starter);
  const names = files.map(({ name }) => name);
  const unknown = provided.find((name) => !names.includes(name));
  if (unknown) throw document.mistake(['provided'], `the starter has no ${unknown}. It has ${allOf(names)}.`);
  if (names.every((name) => provided.includes(name))) {
    throw document.mistake(
      ['provided'],
      'every file of the starter is provided, so students would have nothing to write.',
    );
  }
  const tests = join(document.pathOf(starter), 'test');
  const examples = (existsSync(tests) ? filesIn(tests) : []).filter(([name]) => !name.startsWith('.'));
  return {
    starter: files,
    examples: examples.map(([name]) => ({
      name,
      path: name,
      text: document.fileAt(['starter'], join(tests, name), 'test file'),
    })),
  };
}

export function solutionsIn(
  document: RubricDocument,
  { solution, mistakes }: Written,
  assignment: Assignment,
): Solutions | undefined {
  const wrong = Array.isArray(mistakes) ? mistakes : [];
  if (solution === undefined) {
    if (wrong.length > 0) {
      throw document.mistake(['mistakes'], 'mistakes needs "solution", the right one that they differ from.');
    }
    return undefined;
  }
  const isOwn = ({ name }: SourceFile): boolean => !assignment.provided.includes(name);
  const right = sourcesIn(document, ['solution'], solution).filter(isOwn);
  const missing = studentFiles(assignment).find(
    (name) => !right.some((file) => stemOf(file.name) === stemOf(name)),
  );
  if (missing) throw document.mistake(['solution'], `the solution has no ${missing}.`);
  const read = wrong.map((each, index) => {
    const files = sourcesIn(document, ['mistakes', index, 'in'], each.in).filter(isOwn);
    if (files.some(({ name }) => right.some((file) => file.name === name))) return { is: each.is, files };
    throw document.mistake(
      ['mistakes', index, 'in'],
      `${each.in} has none of the solution's files, which are ${allOf(right.map(({ name }) => name))}.`,
    );
  });
  return { right, mistakes: read };
}

/** Students get a criterion's tests unless it is hidden, with all that those import. */
export function refuseLeaks(
  document: RubricDocument,
  { solution, mistakes }: Written,
  criteria: readonly Criterion[],
): void {
  const folders = [solution ?? [], Array.isArray(mistakes) ? mistakes.map((each) => each.in) : []].flat();
  const secretFolders = folders
    .map((each) => document.pathOf(each))
    .map((top) => realpathSync.native(existsSync(join(top, 'src')) ? join(top, 'src') : top) + sep);
  const secretOf = ({ path }: TestFile): string | undefined => {
    const hidden = criteria.find((each) => each.hidden && each.files?.[0].path === path);
    if (hidden) return `the hidden tests of ${hidden.id}`;
    return secretFolders.some((folder) => path.startsWith(folder)) ? 'a solution' : undefined;
  };
  for (const [index, { id, hidden, files = [] }] of criteria.entries()) {
    const leak = hidden ? undefined : files.find(secretOf);
    if (!leak) continue;
    const chain = [leak];
    while (chain[0] !== files[0]) {
      chain.unshift(files.find(({ imports }) => Object.values(imports).includes(chain[0].name)) as TestFile);
    }
    throw document.mistake(
      ['criteria', index, 'tests'],
      `students get the tests of ${id}, and those reach ${secretOf(leak)}: ${chain.map(({ path }) => relative('.', path)).join(' → ')}. Move what is shared into a file of its own, or make ${id} hidden.`,
    );
  }
}
