import { readRows, RowMistake } from '../intake/table';
import { STUDENT_COLUMN, type FindStudents } from './overrides-file';
import type { Rubric } from './rubric';
import { timeAsText, TimeError, timeIn } from './times';

const COLUMNS = {
  student: STUDENT_COLUMN,
  due: { names: ['due'], like: /\b(due|deadline|until|extension)\b/ },
};

/** Each student's own due time, by id. */
export function readExtensions(
  bytes: Buffer,
  path: string,
  find: FindStudents,
  { timezone, due: deadline = 0 }: Rubric,
): Map<string, number> {
  const given = new Map<string, { due: number; where: string; isGroup: boolean }>();
  readRows(bytes, path, COLUMNS, ({ cells, spilled, where }) => {
    const { ids, isGroup } = find(cells.student);
    // A date with a comma in it may have been typed without quotes.
    const due = dueIn([cells.due, ...spilled].join(', '), timezone);
    if (due < deadline) {
      throw new RowMistake(
        `${timeAsText(due, timezone)} is before the deadline, so it is no extension. Correct the row, or remove it.`,
      );
    }
    for (const id of ids) {
      const earlier = given.get(id);
      if (earlier?.isGroup === isGroup && earlier.due !== due) {
        throw new RowMistake(`${earlier.where} already gives ${id} another time. Keep one of them.`);
      }
      if (!earlier || !isGroup) given.set(id, { due, where: where.slice(path.length + 2), isGroup });
    }
  });
  return new Map([...given].map(([id, { due }]) => [id, due]));
}

function dueIn(written: string, timezone: string | undefined): number {
  try {
    return timeIn(written, timezone);
  } catch (error) {
    throw error instanceof TimeError ? new RowMistake(`${error.message}.`) : error;
  }
}
