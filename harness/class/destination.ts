import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { counted } from '../../spec/words';
import { InputError, OutputError } from '../input-error';
import { marksSheet } from '../reports/marks-sheet';
import type { ClassResult } from '../score/result';
import { OUTPUT_NAMES, readEarlierResults, type EarlierResults } from './earlier-results';
import { FEEDBACK_ZIP } from './feedback-zip';
import { writeOutput, type ClassOutput } from './output';
import { prepareOutput } from './output-folder';
import { realPath, refuseToReplace } from './output-guard';
import type { Plan } from './plan';
import { WrittenFiles } from './written-files';

const MARKS_SHEET = /^to-mark(-\d+)?\.csv$/;

/** The folder that a run writes to, from before any grading until the run ends. */
export class Destination {
  readonly earlier?: EarlierResults;
  readonly release: () => void;

  /** @param inputs Every file and folder that the run reads. */
  constructor(
    private readonly out: string,
    plan: Plan,
    private readonly inputs: readonly string[],
  ) {
    const outputs = [...OUTPUT_NAMES, ...(plan.gradebook ? [plan.gradebook.fileName] : [])];
    for (const path of inputs) refuseToReplace(path, out, [...outputs, FEEDBACK_ZIP, 'similar']);
    this.release = prepareOutput(out);
    try {
      this.earlier = readEarlierResults(out, plan.assignment.id, outputs);
      for (const path of inputs) refuseToReplace(path, out, this.earlier?.names ?? []);
      this.refuseToDropMost(new Set(plan.students.map(({ id }) => id)));
    } catch (error) {
      this.release();
      throw error;
    }
  }

  write({ result, more }: ClassOutput): ClassResult {
    this.refuseToLoseMost(result);
    const written = new WrittenFiles(this.out);
    // A sheet of marks that has been filled in, or that is an input, stays as it is under its own name.
    const given = this.inputs.map(realPath);
    const isFree = (name: string): boolean =>
      !existsSync(join(this.out, name)) ||
      (written.isUnchanged(name) && !given.includes(realPath(join(this.out, name))));
    let file = 'to-mark.csv';
    for (let number = 2; !isFree(file); number++) file = `to-mark-${number}.csv`;
    const sheet = marksSheet(result);
    const names = [
      ...(this.earlier?.names ?? []),
      ...written.names.filter((name) => !MARKS_SHEET.test(name) || isFree(name)),
    ];
    const output: ClassOutput = sheet
      ? {
          result: { ...result, toMark: { file, rows: sheet.rows } },
          more: [...more, [file, () => sheet.text]],
        }
      : { result, more };
    return writeOutput(this.out, output, { written, names });
  }

  /** Grading one late student into the class's folder is the usual way to come here. */
  private refuseToDropMost(present: ReadonlySet<string>): void {
    const graded = this.earlier?.students.filter(({ score }) => score !== null) ?? [];
    const gone = graded.filter(({ id, group }) => !present.has(id) && !group).length;
    if (gone * 2 <= graded.length) return;
    throw new InputError(
      `${this.out} has grades for ${counted(gone, 'student')} who ${gone === 1 ? 'is' : 'are'} not in this input, so nothing was changed. To add late work, name both inputs, as in "lifegrade grade download.zip late-work --out ${this.out}": only the new work is run. To grade this input by itself, choose another folder with --out.`,
    );
  }

  private refuseToLoseMost({ students, changes }: ClassResult): void {
    const failed = new Map(
      students.filter(({ notGraded }) => notGraded?.cause === 'grader').map((each) => [each.id, each]),
    );
    const lost = changes.filter(
      ({ id, from, to }) => failed.has(id) && typeof from === 'number' && to === null,
    );
    if (lost.length * 2 <= (this.earlier?.students.length ?? 0)) return;
    throw new OutputError(
      `The earlier grades in ${this.out} were kept, since this run would have lost ${lost.length} of them. ${failed.get(lost[0].id)?.notGraded?.message}`,
    );
  }
}
