import { total } from '../points';
import { type CriterionResult, type Evidence, type Grade, isLost, isSettled, type Picture } from '../result';
import { counted } from '../words';

/** One thing to fix, with the criteria that are lost only because of it. */
export interface Task {
  readonly criterion: CriterionResult;
  readonly consequences: readonly CriterionResult[];
}

/**
 * What the student has to do, the first thing first: a gate, then by stage, and last what costs no points.
 * A failure that was seen only with another mistake repaired, or gone round, cannot be seen by the student before that is fixed.
 */
export function tasksIn({ criteria, gate }: Grade): Task[] {
  const lost = criteria.filter(isLost);
  const rootOf = (criterion: CriterionResult): CriterionResult => {
    const cause = lost.find(({ id }) => id === (criterion.blockedBy ?? criterion.followsFrom));
    return cause && cause !== criterion ? rootOf(cause) : criterion;
  };
  const keys: ((task: Task) => unknown)[] = [
    ({ criterion }) => criterion.id !== gate?.criterion,
    (task) => !costsPoints(task),
    ({ criterion }) => criterion.mended ?? criterion.evidence?.goesRound ?? false,
    ({ criterion }) => criterion.stage,
  ];
  return lost
    .filter((criterion) => rootOf(criterion) === criterion)
    .map((criterion) => ({
      criterion,
      consequences: lost.filter((each) => each !== criterion && rootOf(each) === criterion),
    }))
    .sort((a, b) => keys.map((key) => Number(key(a)) - Number(key(b))).find(Boolean) ?? 0);
}

function costsPoints({ criterion, consequences }: Task): boolean {
  return [criterion, ...consequences].some(({ points, maxPoints }) => points < maxPoints);
}

/** The tasks by what they mean for the final score, which an instructor may have set. */
export function tasksByCost(grade: Grade): { costly: Task[]; free: Task[] } {
  // Once the instructor has given the total, no criterion decides any of it.
  const isCostly = (task: Task): boolean =>
    !(grade.override && Number(grade.score) >= grade.maxScore) &&
    (costsPoints(task) || task.criterion.id === grade.gate?.criterion);
  const tasks = tasksIn(grade);
  return { costly: tasks.filter(isCostly), free: tasks.filter((task) => !isCostly(task)) };
}

export const COSTS_NOTHING = 'This costs you no points, but is worth a look';

/** What is said where there is nothing to fix for more points. */
export function headingWithoutTasks(grade: Grade): string {
  const { score, maxScore, criteria } = grade;
  const waiting = pointsJudgedLater(grade);
  const isFull = score !== null && total([score, waiting]) >= maxScore;
  if (criteria.some(isLost)) {
    return isFull && waiting === 0 ? 'You have full marks.' : 'There is nothing to fix for more points.';
  }
  if (criteria.every(({ awaits }) => awaits)) return 'This is judged later.';
  if (!isFull) return 'The automatic checks found no mistake.';
  return waiting > 0
    ? 'All that can be judged so far passes.'
    : criteria.length === 1
      ? 'It passes.'
      : 'Everything passes. Well done!';
}

export function pointsJudgedLater({ criteria }: Grade): number {
  return total(criteria.filter(({ awaits }) => awaits).map(({ maxPoints }) => maxPoints));
}

export interface Stage {
  readonly heading: string;
  readonly criteria: readonly CriterionResult[];
  readonly points: string;
  readonly passes: boolean;
}

export function stagesIn({ criteria }: Grade, titles: readonly string[]): Stage[] {
  return titles.flatMap((title, index) => {
    const own = criteria.filter(({ stage }) => stage === index + 1);
    return own.length > 0
      ? [
          {
            heading: titles.length > 1 ? `Stage ${index + 1}: ${title}` : title,
            criteria: own,
            points: pointsOf(...own),
            passes: !own.some((each) => isLost(each) || each.awaits),
          },
        ]
      : [];
  });
}

export function pointsOf(...criteria: readonly CriterionResult[]): string {
  return `${total(criteria.map(({ points }) => points))}/${total(criteria.map(({ maxPoints }) => maxPoints))}`;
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

export function reviewsIn({ criteria, ...grade }: Grade): Task[] {
  return criteria
    .filter(
      ({ status, awaits, override }) =>
        status === 'review' && !awaits && !override && !isSettled({ criteria, ...grade }),
    )
    .map((criterion) => ({ criterion, consequences: [] }));
}

export const WITH_ALLOWANCE =
  'Judged with allowance for another mistake, so that one slip does not cost the work around it.';

export function hasAllowance({ mended, excused }: CriterionResult): boolean {
  return Boolean(mended ?? excused);
}

/** A criterion that a person has marked, or that is still to be judged, has no verdict of ours. */
export function verdictOf(
  { status, awaits, override }: CriterionResult,
  isAccepted = false,
): { mark: string; word: string } {
  if (awaits) return { mark: '…', word: 'judged later' };
  if (override) return { mark: '✎', word: override.was === null ? 'marked' : 'set' };
  return status === 'review' && isAccepted
    ? { mark: STATUS_MARKS.pass, word: 'accepted' }
    : { mark: STATUS_MARKS[status], word: status };
}

/** What is said of criteria that are no task: tests that were set aside from a full score. */
export function remarksIn({ criteria }: Grade): Task[] {
  const hasRemark = ({ status, message, mended, override }: CriterionResult): boolean =>
    !override && status === 'pass' && !mended && Boolean(message?.includes('\n'));
  return criteria.filter(hasRemark).map((criterion) => ({ criterion, consequences: [] }));
}
