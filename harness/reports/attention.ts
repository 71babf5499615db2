import { allOf } from '../../spec/words';
import { groupBy } from '../group';
import type { CriterionResult, Grade, StudentResult } from '../score/result';
import { total } from '../score/rubric';
import { tasksIn, type Task } from './feedback';

export interface Concern {
  readonly kind: 'Not graded' | 'Gated' | 'Review' | 'Files' | 'Blocked' | 'Late' | 'To mark';
  readonly message: string;
}

/** Why a student's grade needs a person. An override settles what it covers. */
export function concernsAbout(student: Grade & Pick<StudentResult, 'notGraded'>): Concern[] {
  if (student.override) return [];
  const { notGraded, gate, criteria, notes, maxScore, lateness } = student;
  const gated = criteria.find(({ id }) => id === gate?.criterion);
  const concerns: Concern[] = [];
  if (notGraded) concerns.push({ kind: 'Not graded', message: notGraded.message });
  if (gate && !gated?.override) {
    const message = `${gated?.message} Without the gate: ${gate.scoreWithoutGate}/${maxScore}.`;
    concerns.push({ kind: 'Gated', message });
  }
  for (const { id, status, override, message, awaits } of criteria) {
    if (awaits) concerns.push({ kind: 'To mark', message: `${id} has no mark yet.` });
    else if (status === 'review' && !override) {
      concerns.push({ kind: 'Review', message: `${id}: ${message}` });
    }
  }
  if (lateness?.days === null) {
    concerns.push({
      kind: 'Late',
      message: 'It is marked late, with no time to go by, and has lost nothing. Give a days-late override.',
    });
  }
  if (lateness?.isTooLate && !lateness.override) {
    concerns.push({
      kind: 'Late',
      message: `It is ${lateness.days} days late, which is past most-days, and so scores 0.`,
    });
  }
  concerns.push(...mostlyHidden(student));
  for (const { doubtful, message } of notes) if (doubtful) concerns.push({ kind: 'Files', message });
  return concerns;
}

/** Work of which too little could be seen for the score to be fair. An untouched stub hides nothing. */
function mostlyHidden(student: Grade): Concern[] {
  const { maxScore } = student;
  const tasks = tasksIn(student).filter(
    ({ criterion, consequences }) => !criterion.unwritten && (consequences.length > 0 || criterion.diagnosis),
  );
  const unsettled = (criteria: readonly CriterionResult[]): number =>
    total(criteria.filter(({ override }) => !override).map(({ maxPoints }) => maxPoints));
  const blockedIn = ({ consequences }: Task): CriterionResult[] =>
    consequences.filter(({ status }) => status === 'blocked');
  const blocked = unsettled(tasks.flatMap(blockedIn));
  if (blocked > maxScore / 3) {
    const causes = allOf(
      tasks.filter((task) => blockedIn(task).length > 0).map(({ criterion }) => criterion.id),
    );
    return [
      {
        kind: 'Blocked',
        message: `${blocked} of ${maxScore} points could not be checked, because of ${causes}.`,
      },
    ];
  }
  // One mistake can also fail several criteria in their own right, as one cell in many places does.
  const mistakes = groupBy(tasks, ({ criterion }) => [criterion.diagnosis ?? criterion.id]);
  return [...mistakes].flatMap(([name, own]): Concern[] => {
    const cost = unsettled(own.flatMap(({ criterion, consequences }) => [criterion, ...consequences]));
    return cost > maxScore * 0.4
      ? [{ kind: 'Blocked', message: `One mistake, ${name}, costs ${cost} of ${maxScore} points.` }]
      : [];
  });
}
