import type { StudentResult } from '../rubric/result';

export interface Concern {
  readonly kind: 'Not graded' | 'Gated' | 'Review' | 'Files';
  readonly message: string;
}

/** Why a student's grade needs a person. An override settles what it covers. */
export function concernsAbout(student: StudentResult): Concern[] {
  if (student.override) return [];
  const { notGraded, gate, criteria, notes, maxScore } = student;
  const gated = criteria.find(({ id }) => id === gate?.criterion);
  return [
    ...(notGraded ? [{ kind: 'Not graded' as const, message: notGraded.message }] : []),
    ...(gate && !gated?.override
      ? [
          {
            kind: 'Gated' as const,
            message: `${gated?.message} Without the gate: ${gate.scoreWithoutGate}/${maxScore}.`,
          },
        ]
      : []),
    ...criteria
      .filter(({ status, override }) => status === 'review' && !override)
      .map(({ id, message }) => ({ kind: 'Review' as const, message: `${id}: ${message}` })),
    ...notes.filter(({ doubtful }) => doubtful).map(({ message }) => ({ kind: 'Files' as const, message })),
  ];
}
