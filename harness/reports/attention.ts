import { groupBy } from '../group';
import { ACCEPT, TIMES_ROW, total } from '../points';
import { type Concern, type CriterionResult, type Grade, isSettled, type StudentResult } from '../result';
import { allOf } from '../words';
import { type Task, tasksIn } from './feedback';

/** The share of the points that one mistake may cost before a person should look. */
const COSTLY = 0.4;
/** Likewise the share that may stay unchecked. */
const MOST_BLOCKED = 0.15;

const ACCEPT_OR_OVERRIDE = 'Accept the score, or override it.';

/** Why a student's grade needs a person. An override settles what it covers. */
export function concernsAbout(
  student: Grade & Pick<StudentResult, 'notGraded' | 'doubts' | 'staleOverrides'>,
): Concern[] {
  const concerns = (student.staleOverrides ?? []).map((criterion): Concern => ({
    kind: 'Override',
    message:
      criterion === TIMES_ROW
        ? 'The time in the times file was given for other files than those now graded. Correct it, or confirm it by changing its seconds.'
        : criterion === ACCEPT
          ? 'The score was accepted for other files than those now graded. Accept it again, or remove that row.'
          : `The override for ${criterion} was made for other files than those now graded, and still applies. Remove its row, or accept the score.`,
  }));
  if (isSettled(student)) return concerns;
  const { notGraded, gate, criteria, notes, maxScore, lateness } = student;
  const gated = criteria.find(({ id }) => id === gate?.criterion);
  if (notGraded) {
    concerns.push({
      kind: 'Not graded',
      message: /override/.test(notGraded.message)
        ? notGraded.message
        : `${notGraded.message} Add the work with --add, or override the total.`,
    });
  }
  if (gate && !gated?.override) {
    const message = `The work fails ${gate.criterion}, and so scores 0. Without the gate: ${gate.scoreWithoutGate}/${maxScore}. Accept that, or lift the gate by giving ${gate.criterion} any points.`;
    concerns.push({ kind: 'Gated', criterion: gate.criterion, message });
  }
  for (const { id, status, override, message, awaits } of criteria) {
    if (awaits) concerns.push({ kind: 'To mark', message: `${id} has no mark yet.` });
    else if (status === 'review' && !override) {
      concerns.push({
        kind: 'Review',
        criterion: id,
        message: `${id} has its points for now. The student is told: "${message}" Accept that, or override ${id}.`,
      });
    }
  }
  const extension = lateness?.isExtended
    ? ` The student has an extension${lateness.due ? ` to ${lateness.due}` : ''}.`
    : '';
  if (lateness?.days === null) {
    const message = `It is late by an unknown time: ${lateness.unknownBecause}.${extension} Give its time with --times, or a days-late override.`;
    concerns.push({ kind: 'Late', message });
  }
  if (lateness?.isTooLate && !lateness.override) {
    concerns.push({
      kind: 'Late',
      message: `It is ${lateness.days} days late, which is past most-days, and so earns nothing.${extension} Accept that, or override days-late.`,
    });
  }
  concerns.push(...(student.doubts ?? []), ...mostlyHidden(student));
  for (const { doubtful, message } of notes) {
    if (doubtful) concerns.push({ kind: 'Files', message: `${message} ${ACCEPT_OR_OVERRIDE}` });
  }
  return concerns;
}

/** Work of which too little could be seen for the score to be fair. An untouched stub hides nothing. */
function mostlyHidden(student: Grade): Concern[] {
  const { maxScore } = student;
  const listed = (message: string): Concern[] => [
    { kind: 'Blocked', message: `${message} ${ACCEPT_OR_OVERRIDE}` },
  ];
  const written = tasksIn(student).filter(({ criterion }) => !criterion.unwritten);
  const blocked = unsettled(written.flatMap(blockedIn));
  if (blocked > 0 && blocked >= maxScore * MOST_BLOCKED) {
    const causes = idsOf(written.filter((task) => blockedIn(task).length > 0));
    return listed(`${blocked} of ${maxScore} points could not be checked, because of ${causes}.`);
  }
  if (costOf(written) <= maxScore * COSTLY) return [];

  // One mistake can also fail several criteria in their own right, as one cell in many places does.
  const mistakes = groupBy(
    written.filter(({ criterion, consequences }) => consequences.length > 0 || criterion.diagnosis),
    ({ criterion }) => [criterion.diagnosis ?? criterion.id],
  );
  const costly = [...mistakes].find(([, own]) => costOf(own) > maxScore * COSTLY);
  if (costly) {
    return listed(
      `${idsOf(costly[1])}, with all that rests on that, cost ${costOf(costly[1])} of ${maxScore} points.`,
    );
  }
  const byLine = groupBy(written, ({ criterion }) =>
    (criterion.evidence?.source ?? []).slice(0, 1).map(({ file, line }) => `${file}:${line}`),
  );
  const atOneLine = [...byLine.values()].find((own) => own.length > 1);
  return atOneLine
    ? listed(
        `${idsOf(atOneLine)} fail at the same line, so one mistake may have cost ${costOf(written)} of ${maxScore} points.`,
      )
    : [];
}

function blockedIn({ consequences }: Task): CriterionResult[] {
  return consequences.filter(({ status }) => status === 'blocked');
}

function idsOf(tasks: readonly Task[]): string {
  return allOf(tasks.map(({ criterion }) => criterion.id));
}

function costOf(tasks: readonly Task[]): number {
  return unsettled(tasks.flatMap(({ criterion, consequences }) => [criterion, ...consequences]));
}

/** The points that are lost in the criteria that have no override. */
function unsettled(criteria: readonly CriterionResult[]): number {
  return total(
    criteria.filter(({ override }) => !override).map(({ maxPoints, points }) => maxPoints - points),
  );
}
