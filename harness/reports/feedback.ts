import { counted } from '../../spec/words';
import { isLost, type CriterionResult, type Evidence, type Grade, type Picture } from '../score/result';
import { total } from '../score/rubric';

/** One thing to mend, with the criteria that are lost only because of it. */
export interface Task {
  readonly criterion: CriterionResult;
  readonly consequences: readonly CriterionResult[];
}

/** What the student has to do, the first thing first: a gate, then by stage, and within a stage as the rubric runs. */
export function tasksIn({ criteria, gate }: Grade): Task[] {
  const lost = criteria.filter(isLost);
  const rootOf = (criterion: CriterionResult): CriterionResult => {
    const cause = lost.find(({ id }) => id === (criterion.blockedBy ?? criterion.followsFrom));
    return cause && cause !== criterion ? rootOf(cause) : criterion;
  };
  return lost
    .filter((criterion) => rootOf(criterion) === criterion)
    .toSorted(
      (a, b) => Number(b.id === gate?.criterion) - Number(a.id === gate?.criterion) || a.stage - b.stage,
    )
    .map((criterion) => ({
      criterion,
      consequences: lost.filter((each) => each !== criterion && rootOf(each) === criterion),
    }));
}

export interface Stage {
  readonly number: number;
  readonly title: string;
  readonly criteria: readonly CriterionResult[];
  readonly points: string;
  readonly isDone: boolean;
}

export function stagesIn({ criteria }: Grade, titles: readonly string[]): Stage[] {
  return titles.flatMap((title, index) => {
    const own = criteria.filter(({ stage }) => stage === index + 1);
    const points = `${total(own.map((each) => each.points))}/${total(own.map((each) => each.maxPoints))}`;
    return own.length > 0
      ? [{ number: index + 1, title, criteria: own, points, isDone: !own.some(isLost) }]
      : [];
  });
}

export function pointsOf({ points, maxPoints }: CriterionResult): string {
  return `${points}/${maxPoints}`;
}

export const STATUS_MARKS = { pass: '✓', fail: '✗', blocked: '–', review: '?' } as const;

export type Mark = 'alive' | 'dead' | 'extra' | 'lacking';

export const MARKS: Readonly<Record<Mark, { readonly sign: string; readonly meaning: string }>> = {
  alive: { sign: '●', meaning: 'alive' },
  dead: { sign: '·', meaning: 'dead' },
  extra: { sign: '+', meaning: 'alive, but should be dead' },
  lacking: { sign: 'x', meaning: 'dead, but should be alive' },
};

export interface Drawing {
  readonly caption: string;
  readonly rows: readonly (readonly Mark[])[];
}

/** The start, the expected board and the student's, with the cells marked in which the last two differ. */
export function drawingsOf({ start, expected, actual }: Evidence = {}): Drawing[] {
  const draw = (caption: string, picture: Picture | undefined, right = picture): Drawing[] => {
    const markAt = (sign: string, row: number, col: number): Mark => {
      const isWrong = sign !== (right?.[row]?.[col] ?? sign);
      return sign === 'O' ? (isWrong ? 'extra' : 'alive') : isWrong ? 'lacking' : 'dead';
    };
    if (!picture) return [];
    const rows = picture.map((line, row) => [...line].map((sign, col) => markAt(sign, row, col)));
    const isOtherSize = right?.length !== picture.length;
    return [
      {
        caption: isOtherSize
          ? `${caption}: ${rows.length > 0 ? counted(rows.length, 'row') : 'no rows'}`
          : caption,
        rows,
      },
    ];
  };
  return [...draw('start', start), ...draw('expected', expected), ...draw('yours', actual, expected)];
}

/** The marks for wrong cells that some drawings use. */
export function legendOf(drawings: readonly Drawing[]): Mark[] {
  const used = drawings.flatMap(({ rows }) => rows.flat());
  return (['extra', 'lacking'] as const).filter((mark) => used.includes(mark));
}

/** What is said of a submission as a whole, before its criteria. */
export function noticesOf(grade: Grade): string[] {
  return [gateNotice(grade) ?? [], grade.notes.map(({ message }) => message)].flat();
}

export function reviewsIn({ criteria }: Grade): Task[] {
  return criteria
    .filter(({ status }) => status === 'review')
    .map((criterion) => ({ criterion, consequences: [] }));
}

export function gateNotice({ gate, maxScore, criteria }: Grade): string | undefined {
  const title = criteria.find(({ id }) => id === gate?.criterion)?.title;
  return (
    gate &&
    `The total is 0 until "${title}" passes. Without that rule it would be ${gate.scoreWithoutGate}/${maxScore}.`
  );
}

export const MENDED =
  'Judged as though the mistake that hides it were mended, so that one slip does not cost the work around it.';
