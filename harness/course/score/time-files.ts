// The two files that give a student a time: when their work is due, and when they handed it in.
import type { Rubric } from '../../assignment/assignment';
import { isTimeZone, timeAsText, TimeError, timeIn, zoneAt } from '../../assignment/times';
import { readRows, RowMistake, type TableRow } from '../intake/table';
import { type FindStudents, STUDENT_COLUMN } from './overrides-file';

const EXTENSIONS = {
  student: STUDENT_COLUMN,
  due: { names: ['due'], like: /\b(due|deadline|until|extension)\b/ },
};
const TIMES = {
  student: STUDENT_COLUMN,
  time: { names: ['time'], like: /\b(time|timestamp|date|submitted|handed in|pushed)/ },
};

/** Each student's own due time, by id. */
export function readExtensions(
  bytes: Buffer,
  path: string,
  find: FindStudents,
  { timezone, due: deadline = 0 }: Rubric,
): Map<string, number> {
  const given = new Map<string, { due: number; where: string; isGroup: boolean }>();
  readRows(bytes, path, EXTENSIONS, ({ cells, headers, others, where }) => {
    const { ids, isGroup } = find(cells.student);
    const due = wholeTime(cells.due, others, zoneIn(headers.due) ?? timezone);
    if (due < deadline - 59_000) {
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
  return new Map([...given].map(([id, { due }]) => [id, Math.max(due, deadline)]));
}

/** When each student handed in, by id, the earliest time first. A list of pushes has several rows for each. */
export function readHandInTimes(
  bytes: Buffer,
  path: string,
  find: FindStudents,
  { timezone, due = 0 }: Rubric,
): Map<string, number[]> {
  const times = new Map<string, Set<number>>();
  readRows(bytes, path, TIMES, ({ cells, headers, others }) => {
    const { ids } = find(cells.student);
    if (cells.time === '' && others.every(([header]) => !isAboutTime(header))) return;
    const time = wholeTime(cells.time, others, zoneIn(headers.time) ?? timezone);
    // A day alone will do only where every moment of it is as late as any other.
    if (!/:|[ap]\.?m/i.test(cells.time) && time > due && !timeAsText(due, timezone).includes(' 23:59')) {
      throw new RowMistake(
        `"${cells.time}" has no time of day, which decides how late it is. Write it as 2026-10-31 20:00.`,
      );
    }
    for (const id of ids) times.set(id, (times.get(id) ?? new Set<number>()).add(time));
  });
  return new Map([...times].map(([id, own]) => [id, [...own].sort((a, b) => a - b)]));
}

const PART_OF_A_TIME =
  /^(\d{1,2}(:\d\d){1,2} ?([ap]\.?m\.?)?|\d{0,2} ?[ap]\.?m\.?|noon|midnight|(UTC|GMT).{0,6}|[+-]\d\d:?\d\d|\d+[-/.]\d+[-/.]\d+\b.*)$/i;

function isAboutTime(header: string): boolean {
  return /\b(time|timezone|zone|tz\w*|offset|hours?|days?|date|due|deadline|until)\b/i.test(
    header.replaceAll('_', ' '),
  );
}

/** The zone that a header such as "time (UTC)" gives its column. */
function zoneIn(header: string): string | undefined {
  const [zone] =
    /\b(Africa|America|Asia|Atlantic|Australia|Europe|Pacific)\/[\w/]+/.exec(header) ??
    /(?<![a-z])((UTC|GMT)([+-][\d:]+)?|[ECMP][SD]?T|CES?T|[BIJ]ST|AE[SD]T|eastern|central|mountain|pacific)(?![a-z])/i.exec(
      header,
    ) ??
    [];
  if (zone === undefined || isTimeZone(zone)) return zone;
  if (/\d/.test(zone)) return zoneAt(zone);
  throw new RowMistake(
    `the header "${header}" names the zone ${zone}, which may mean several. Write UTC, or a name such as America/New_York.`,
  );
}

/** Refuses a row in which another column has a part of the time, or a second time. */
function wholeTime(
  written: string,
  others: TableRow<string>['others'],
  timezone: string | undefined,
): number {
  const rival = others.find(([header, cell]) => isAboutTime(header) || PART_OF_A_TIME.test(cell));
  if (rival) {
    throw new RowMistake(
      `it is not clear how "${rival[1]}", under "${rival[0]}", goes with "${written}". Give the whole time in one column, as 2026-10-31 20:00, and delete the other.`,
    );
  }
  try {
    return timeIn(written, timezone);
  } catch (error) {
    throw error instanceof TimeError ? new RowMistake(`${error.message}.`) : error;
  }
}
