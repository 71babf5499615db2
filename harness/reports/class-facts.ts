import type { Change, ClassResult, GradebookReport } from '../score/result';

export function describeChange({ from, to }: Change): string {
  const score = (value: number | null): string => (value === null ? 'not graded' : String(value));
  if (from === undefined) return `new, with ${score(to ?? null)}`;
  return to === undefined ? `no longer in the download; was ${score(from)}` : `${score(from)} → ${score(to)}`;
}

/** The lists of a gradebook report that are not empty, each with its heading. */
export function gradebookLists(report: GradebookReport): [string, readonly string[]][] {
  const lists: [string, readonly string[]][] = [
    ['Note', report.remarks],
    ['Submitted, but matched to no row', report.studentsWithoutRow],
    ['In the gradebook, but matched to no submission', report.rowsWithoutStudent],
    ['Left as they were', report.leftAlone],
  ];
  return lists.filter(([, names]) => names.length > 0);
}

export function scoresIn({ students }: ClassResult): { scores: number[]; mean?: number; median?: number } {
  const scores = students.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  if (scores.length === 0) return { scores };
  // Rounded down, so that a class is never said to have full marks when it has not.
  const tenths = (value: number): number => Math.floor(value * 10 + 1e-9) / 10;
  const middle = (scores[Math.floor((scores.length - 1) / 2)] + scores[Math.floor(scores.length / 2)]) / 2;
  return {
    scores,
    mean: tenths(scores.reduce((sum, score) => sum + score, 0) / scores.length),
    median: tenths(middle),
  };
}
