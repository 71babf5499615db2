// A graded class while it is being marked. The overrides files are the only store, and no submission is run again.
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { lockSync } from 'proper-lockfile';
import { realPath } from '../../files/output-guard';
import { groupBy } from '../../group';
import { InputError } from '../../input-error';
import type { StudentResult } from '../../result';
import { finalResult, type Graded } from '../grading/final-result';
import type { Plan } from '../grading/plan';
import { reviewed } from '../grading/review';
import { settingsByStudent } from '../grading/student-settings';
import type { PastRun } from '../history/changes';
import { RowMistake } from '../intake/table';
import { withFileNamed } from '../score/comment-places';
import type { OverrideRow } from '../score/overrides';
import {
  type FindStudents,
  type ReadRow,
  reconciled,
  rowsFrom,
  versionOfWork,
} from '../score/overrides-file';
import { type Entered, MarksFile } from './marks-file';
import type { MarkChange, MarkRow, Reusable } from './protocol';

export class Marking {
  /** Why the files cannot be read just now. What was last read then stands. */
  problem?: string;
  rows: readonly ReadRow[] = [];
  readonly graded: Map<string, Graded>;
  private file: MarksFile;
  private others: { stamp: string; rows: ReadRow[] } = { stamp: '-', rows: [] };
  private readonly found = new Map<string, ReturnType<FindStudents>>();
  /** By student, the rows that their result was worked out with. */
  private readonly applied = new Map<string, string>();

  /** @throws {InputError} If a row of one of the files is wrong. */
  constructor(
    readonly plan: Plan,
    graded: readonly Graded[],
    private readonly earlier: PastRun | undefined,
    readonly path: string,
    private readonly onSaved: () => void,
  ) {
    this.graded = new Map(graded.map((each) => [each.result.id, each]));
    this.file = MarksFile.read(path);
    this.resultsWith(this.file)();
  }

  /** Takes in what has been changed by hand, or by another marker. */
  refresh(): void {
    try {
      const file = MarksFile.read(this.path, this.file);
      if (file !== this.file || this.stampOfOthers() !== this.others.stamp) this.resultsWith(file)();
      this.problem = undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem = error.message;
    }
  }

  /** @throws {InputError} If the change is wrong, or clashes with another. Nothing has then been written. */
  change(change: MarkChange): void {
    const unlock = lockSync(this.path, { realpath: false, stale: 2000 });
    try {
      this.refresh();
      if (this.problem) throw new InputError(this.problem);
      const file = 'everywhere' in change ? this.changedEverywhere(change) : this.changedForOne(change);
      const show = this.resultsWith(file);
      file.save();
      show();
      this.onSaved();
    } finally {
      unlock();
    }
  }

  private changedForOne({
    student: id,
    work,
    remove,
    add,
  }: Extract<MarkChange, { student: string }>): MarksFile {
    const graded = this.graded.get(id);
    if (!graded) throw new InputError(`There is no student "${id}".`);
    if (work !== versionOfWork(graded.result.files)) {
      throw new InputError('This page shows other files than those now graded. Load it again.');
    }
    const removed =
      remove &&
      this.file.rows.find((entered) =>
        this.rowsOf(entered, this.path).some(
          (row) => row.student === id && isSameRow(asMarkRow(row, graded.result), remove),
        ),
      );
    if (remove && !removed) {
      throw new InputError(
        `That row is no longer in ${basename(this.path)} as this page showed it. Somebody has changed it meanwhile.`,
      );
    }
    const taken = add.find(
      ({ criterion, points }) =>
        !points.startsWith('-') &&
        this.rows.some(
          (row) =>
            row.student === id &&
            row.kind === 'value' &&
            row.criterion === criterion &&
            !row.isForGroup &&
            row.where !== removed?.where,
        ),
    );
    if (taken) {
      const row = this.rows.find(
        (each) => each.student === id && each.kind === 'value' && each.criterion === taken.criterion,
      ) as OverrideRow;
      throw new InputError(
        `${row.where} already gives ${row.points} for ${row.criterion}. Change that row, if you mean to replace it.`,
      );
    }
    const cells = add.map((row) => ({
      ...row,
      work,
      student: removed?.cells.student ?? this.plan.people.wordFor(graded.student),
    }));
    if (!removed) return this.file.with(new Map(), cells);
    return this.file.with(new Map([[removed, cells.at(0) ?? 'removed']]), cells.slice(1));
  }

  private changedEverywhere({
    everywhere,
    becomes,
  }: Extract<MarkChange, { everywhere: Reusable }>): MarksFile {
    const uses = this.file.rows.filter((entered) =>
      this.rowsOf(entered, this.path).some(
        (row) => keyOfReusable(asMarkRow(row)) === keyOfReusable(everywhere),
      ),
    );
    if (uses.length === 0) {
      throw new InputError(
        `No row of ${basename(this.path)} says that. It is in another file, or has been changed meanwhile.`,
      );
    }
    return this.file.with(new Map(uses.map((entered) => [entered, becomes])), []);
  }

  /** Works out the results that a file would give, with the same code as `grade`. @returns A function that makes them the current ones. */
  private resultsWith(file: MarksFile): () => void {
    const others = this.readOthers();
    const rows = reconciled([
      ...others.rows,
      ...file.rows.flatMap((entered) => this.rowsOf(entered, this.path)),
    ]);
    const plan = { ...this.plan, overrides: groupBy(rows, ({ student }) => [student]) };
    const keyFor = (id: string): string =>
      (plan.overrides.get(id) ?? [])
        .map(
          ({ criterion, points, reason, place, work }) =>
            `${criterion} ${points} ${reason} ${place?.file} ${place?.line} ${work}`,
        )
        .join('\n');

    const all = [...this.graded.values()];
    const keys = new Map(all.map(({ result: { id } }) => [id, keyFor(id)]));
    const changed = new Set(all.filter(({ result: { id } }) => keys.get(id) !== this.applied.get(id)));
    const groups = new Set([...changed].flatMap(({ student }) => student.group ?? []));
    const settingsFor = settingsByStudent(plan);
    const affected = all.filter((each) => changed.has(each) || groups.has(each.student.group ?? ''));
    const results = reviewed(
      plan,
      affected.map(({ basis }) => finalResult(plan, { ...basis, settings: settingsFor(basis.student) })),
      this.earlier,
    );
    return () => {
      [this.file, this.others, this.rows] = [file, others, rows];
      for (const each of results) this.graded.set(each.result.id, each);
      for (const [id, key] of keys) this.applied.set(id, key);
    };
  }

  private get otherPaths(): string[] {
    return this.plan.command.overrides.filter((path) => realPath(path) !== realPath(this.path));
  }

  private stampOfOthers(): string {
    return this.otherPaths
      .map((path) => statSync(path, { throwIfNoEntry: false }))
      .map((stats) => `${stats?.mtimeMs} ${stats?.size}`)
      .join();
  }

  private readOthers(): Marking['others'] {
    const stamp = this.stampOfOthers();
    if (stamp === this.others.stamp) return this.others;
    return {
      stamp,
      rows: this.otherPaths.flatMap((path) =>
        MarksFile.read(path).rows.flatMap((entered) => this.rowsOf(entered, path)),
      ),
    };
  }

  private rowsOf(entered: Entered, path: string): ReadRow[] {
    const find: FindStudents = (who) =>
      this.found.get(who) ??
      (this.found.set(who, this.plan.people.find(who)).get(who) as ReturnType<FindStudents>);
    try {
      return rowsFrom(entered, path, find, this.plan.rubric);
    } catch (error) {
      throw error instanceof RowMistake ? new InputError(`${entered.where}: ${error.message}`) : error;
    }
  }
}

/** @param result The student's, by which the row's file is given the name that the grader has for it. */
export function asMarkRow(row: OverrideRow, result?: StudentResult): MarkRow {
  const { criterion, kind, points, reason, place } = result ? withFileNamed(row, result.files) : row;
  return {
    criterion,
    points: kind === 'comment' || kind === 'accept' ? '' : String(points),
    reason,
    file: place?.file ?? '',
    line: String(place?.line ?? ''),
  };
}

export function keyOfReusable({ criterion, points, reason }: Reusable): string {
  return `${criterion} ${points} ${reason}`;
}

function isSameRow(one: MarkRow, other: MarkRow): boolean {
  return keyOfReusable(one) === keyOfReusable(other) && one.file === other.file && one.line === other.line;
}
