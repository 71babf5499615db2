import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { prepareOutput } from '../../files/output-folder';
import { realPath, refuseToReplace } from '../../files/output-guard';
import { marksSheet } from '../../reports/marks-sheet';
import type { ClassResult } from '../../result';
import type { Plan } from '../grading/plan';
import { type EarlierResults, OUTPUT_NAMES, readEarlierResults } from '../history/earlier-results';
import { filesOf } from '../history/last-run';
import { CHANGED_ZIP, FEEDBACK_ZIP } from './feedback-zip';
import { type ClassOutput, writeOutput } from './output';
import { WrittenFiles } from './written-files';

const MARKS_SHEET = /^to-mark(-\d+)?\.csv$/;

/** The folder that a run writes to, from before any grading until the run ends. */
export class Destination {
  private constructor(
    private readonly out: string,
    private readonly plan: Plan,
    readonly release: () => void,
    readonly earlier?: EarlierResults,
  ) {}

  static async open(out: string, plan: Plan): Promise<Destination> {
    const inputs = filesOf(plan.command);
    const outputs = [...OUTPUT_NAMES, ...(plan.gradebook ? [plan.gradebook.fileName] : [])];
    for (const path of inputs) refuseToReplace(path, out, [...outputs, FEEDBACK_ZIP, CHANGED_ZIP, 'similar']);
    const release = await prepareOutput(out);
    try {
      const earlier = readEarlierResults(out, plan.assignment.id, outputs);
      for (const path of inputs) refuseToReplace(path, out, earlier?.names ?? []);
      return new Destination(out, plan, release, earlier);
    } catch (error) {
      release();
      throw error;
    }
  }

  write({ result, more }: ClassOutput): ClassResult {
    const written = new WrittenFiles(this.out);
    // A sheet of marks that has been filled in, or that is an input, stays as it is under its own name.
    const given = filesOf(this.plan.command).map(realPath);
    const isFree = (name: string): boolean =>
      !existsSync(join(this.out, name)) ||
      (written.isUnchanged(name) && !given.includes(realPath(join(this.out, name))));
    let file = 'to-mark.csv';
    for (let number = 2; !isFree(file); number++) file = `to-mark-${number}.csv`;
    const { people } = this.plan;
    const words = new Map(people.all.map((each) => [each.id, () => people.wordFor(each)]));
    const sheet = marksSheet(result, (id) => words.get(id)?.() ?? id);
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
}
