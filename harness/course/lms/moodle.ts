// Moodle's offline grading worksheet. Its headers are in the teacher's language, but their order is fixed:
// Identifier, name and ids, Status, dates, Group, marker, Grade, maximum or scale, workflow state,
// Grade can be changed, Last modified (submission), online text, Last modified (grade), Feedback comments.
import { moodleTiming } from '../intake/downloads/moodle-status';
import { numberIn, type Row } from '../intake/sheet';
import { type GradebookLayout, indexes, under } from './layout';

const DRAFT =
  /^(draft|entwurf|brouillon|borrador|rascunho|bozza|concept|utkast|kladde|esborrany|luonnos|wersja robocza|черновик|草稿|下書き)/i;
const NO = /^(no|nein|non|nej|nee|nei|não|ei|nie|ne|nu|nem|hayır|tidak|нет|ні|όχι|否|不|いいえ|아니[오요])$/i;
const PARTICIPANT = /^(\p{L}[^\d,;\t|]*)(\d+)$/u;
const BRACKETED = /[(（].+[)）]$/;

type Places = Partial<
  Record<'name' | 'status' | 'group' | 'grade' | 'maximum' | 'changeable' | 'submitted' | 'comments', number>
>;

/** Finds each column by its place. An English header is taken at its word, wherever somebody has moved it. */
export function placesIn(header: readonly string[], rows: readonly Row[]): Places {
  const headed = (label: RegExp): number | undefined => indexes(header, label).at(0);
  const filled = rows.map(({ cells }) => cells).filter((cells) => cells.some(Boolean));
  const all = (column: number, test: (cell: string) => boolean): boolean =>
    filled.length > 0 && filled.every((cells) => test(cells[column] ?? ''));
  const some = (column: number, part: RegExp): boolean =>
    filled.some((cells) => part.test(cells[column] ?? ''));
  const between = (first: number, end = 0): number[] => [...header.keys()].slice(first, end);

  const bracketed = indexes(header, BRACKETED);
  const stemOf = (column: number): string => header[column].split(/[(（]/)[0];
  const alike = bracketed.filter((one) =>
    bracketed.some((other) => other !== one && stemOf(other) === stemOf(one)),
  );
  const modified = alike.length > 1 ? alike : bracketed.slice(-2);
  const isEnglish = headed(/^identifier$/i) !== undefined;
  const byPlace = (column: number | undefined): number | undefined => (isEnglish ? undefined : column);

  const maximum =
    headed(/^(maximum grade|scale)$/i) ??
    byPlace(
      between(2, modified[0] ?? header.length).findLast((column) =>
        all(column, (cell) => numberIn(cell) !== undefined || cell.includes('\n')),
      ),
    );
  const grade = headed(/^grade$/i) ?? (maximum && maximum - 1);
  const beforeGrade = between(1, grade);
  const status =
    headed(/^(stat|estat|estad)/i) ??
    byPlace(
      beforeGrade.find((column) => some(column, / -$/)) ??
        beforeGrade.findLast((column) => some(column, / - /)) ??
        (grade === 2 ? 1 : undefined),
    );
  const afterModified = (modified.at(-1) ?? Infinity) + 1;
  return {
    // The name comes second, unless marking is anonymous.
    name: headed(/^full name$/i) ?? byPlace(status === 1 || grade === 1 ? undefined : 1),
    status,
    group: headed(/^group$/i),
    grade,
    maximum,
    changeable: headed(/^grade can be changed$/i) ?? byPlace(modified[0] - 1),
    submitted:
      headed(/^last modified \(submission\)$/i) ?? byPlace(modified.length > 1 ? modified[0] : undefined),
    comments: headed(/^feedback comments$/i) ?? byPlace(header[afterModified] ? afterModified : undefined),
  };
}

export const moodle: GradebookLayout = {
  lms: 'moodle',
  isHeader: (cells, below) =>
    cells.length >= 3 &&
    (indexes(cells, /^identifier$/i).length > 0 ||
      (indexes(cells, BRACKETED).length > 0 &&
        !/\d/.test(cells[0]) &&
        PARTICIPANT.test(below[0]?.cells[0] ?? ''))),
  columns: (header, rows) => [placesIn(header, rows).grade ?? []].flat(),
  person(header, rows) {
    const places = placesIn(header, rows);
    const isEnglish = indexes(header, /^identifier$/i).length > 0;
    return (cells) => {
      const at = (column: number | undefined): string => cells[column ?? -1] ?? '';
      const [identifier = cells[0]] = under(header, cells, /^identifier$/i);
      const [, word, key] = PARTICIPANT.exec(identifier) ?? [];
      if (!key) return undefined;
      // In another language, the group's column cannot be told from the dates' and the marker's.
      const unnamed = isEnglish ? [] : cells.slice((places.status ?? 1) + 1, places.grade);
      return {
        key,
        name: at(places.name),
        ids: [
          ...under(header, cells, /^(id number|username)$/i),
          ...cells.filter((cell) => /^\S+@\S+$/.test(cell)),
        ],
        groups: places.group === undefined ? unnamed : [at(places.group)],
        anonymousName: word.trim(),
        isDraft: DRAFT.test(at(places.status)),
        isLocked: NO.test(at(places.changeable)),
        timing: moodleTiming(at(places.status), at(places.submitted)),
      };
    };
  },
  maximum(header, column, rows) {
    const { maximum } = placesIn(header, rows);
    return ({ cells }) => cells[maximum ?? (numberIn(cells[column + 1]) === undefined ? -1 : column + 1)];
  },
  isScale(header, _column, rows) {
    const { maximum = -1 } = placesIn(header, rows);
    return /^scale$/i.test(header[maximum] ?? '') || rows[0]?.cells[maximum]?.includes('\n') === true;
  },
};
