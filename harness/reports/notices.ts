// What a student is told of their submission as a whole, before its criteria.
import { afterLateness, total } from '../points';
import { type Grade, isSettled, type Lateness, type Override, type StudentResult } from '../result';
import { allOf, counted } from '../words';
import { pointsJudgedLater } from './feedback';

/** @param whole What the score is called: on Gradescope, a person's marks are added to it afterwards. */
export function noticesOf(grade: Grade & Pick<StudentResult, 'notGraded'>, whole?: string): string[] {
  const { notGraded, criteria, notes } = grade;
  const waiting = criteria.filter(({ awaits }) => awaits).map(({ title }) => title);
  return [
    notGraded && `This work was not graded automatically. ${notGraded.message}`,
    waiting.length > 0 &&
      `${pointsJudgedLater(grade)} of the ${grade.maxScore} points are judged later: ${allOf(waiting)}.`,
    ...criteria.map(
      ({ title, override }) => override && override.was !== null && overridden(title, override),
    ),
    !grade.override && gateNotice(grade, grade.adjustment ? 'score for the criteria' : whole),
    grade.lateness &&
      !(isSettled(grade) && grade.lateness.days === null) &&
      latenessNotice(grade.lateness, grade.override !== undefined, whole),
    grade.adjustment &&
      `Your instructor ${grade.adjustment.points < 0 ? 'took off' : 'added'} ${counted(Math.abs(grade.adjustment.points), 'point')}${because(grade.adjustment.reason)}`,
    grade.override && overridden('The total', grade.override),
    ...notes.map(({ message }) => message),
  ].filter((notice) => typeof notice === 'string');
}

function because(reason: string): string {
  return reason ? `: ${reason}` : '.';
}

function overridden(what: string, { was, reason }: Override): string {
  return `${what} was set by your instructor${was === null ? '' : `, in place of ${was}`}${because(reason)}`;
}

function gateNotice({ gate, maxScore, criteria }: Grade, whole = 'total'): string | undefined {
  const title = criteria.find(({ id }) => id === gate?.criterion)?.title;
  return (
    gate &&
    `The ${whole} is 0 until "${title}" passes. Without that rule it would be ${gate.scoreWithoutGate}/${maxScore}.`
  );
}

function latenessNotice(
  { days, penalty, taken = penalty, due, isExtended, isTooLate, override }: Lateness,
  hasTotal: boolean,
  whole?: string,
): string {
  const deadline = due ? ` It was due at ${due}${isExtended ? ', with your extension' : ''}.` : '';
  const given = override ? ` Your instructor set the days${because(override.reason)}` : '';
  if (days === null) {
    return `It is not yet known how late this work is, if at all. So far nothing has been taken off.${deadline}`;
  }
  if (days === 0) return `This work counts as on time.${deadline}${given}`;
  if (hasTotal) return `This work is ${counted(days, 'day')} late.${deadline}${given}`;
  const cost = isTooLate
    ? `which is more than is accepted, so ${whole ? `the ${whole} is 0` : 'its criteria earn nothing'}`
    : `which costs ${counted(taken, 'point')}`;
  return `This work is ${counted(days, 'day')} late, ${cost}.${deadline}${given}`;
}

/** The score after each step that applies to it, if any does but the first. */
export function scoreSteps({
  criteria,
  gate,
  lateness,
  adjustment,
  override,
  score,
}: Grade): [step: string, score: number][] {
  if (criteria.length === 0 || score === null) return [];
  const earned = total(criteria.map(({ points }) => points));
  const late = afterLateness(gate ? 0 : earned, lateness);
  const steps: [string, number | false | null | undefined][] = [
    ['The criteria', earned],
    ['After the gate', gate && 0],
    [`After ${counted(lateness?.days ?? 0, 'day')} late`, Boolean(lateness?.days) && late],
    ['After the adjustment', adjustment && (override ? override.was : score)],
    ['The total that your instructor set', override && score],
  ];
  const applied = steps.filter((step): step is [string, number] => typeof step[1] === 'number');
  return applied.length > 1 ? applied : [];
}
