import type { StudentResult } from '../score/result';

export interface Concern {
  readonly kind: 'Not graded' | 'Gated' | 'Review' | 'Files';
  readonly message: string;
}

/** Why a student's grade needs a person. An override settles what it covers. */
export function concernsAbout(student: StudentResult): Concern[] {
  if (student.override) return [];
  const { notGraded, gate, criteria, notes, maxScore } = student;
  const gated = criteria.find(({ id }) => id === gate?.criterion);
  const concerns: Concern[] = [];
  if (notGraded) concerns.push({ kind: 'Not graded', message: notGraded.message });
  if (gate && !gated?.override) {
    const message = `${gated?.message} Without the gate: ${gate.scoreWithoutGate}/${maxScore}.`;
    concerns.push({ kind: 'Gated', message });
  }
  for (const { id, status, override, message } of criteria) {
    if (status === 'review' && !override) concerns.push({ kind: 'Review', message: `${id}: ${message}` });
  }
  for (const { doubtful, message } of notes) if (doubtful) concerns.push({ kind: 'Files', message });
  return concerns;
}
