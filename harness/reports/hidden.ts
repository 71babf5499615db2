import { type ClassResult, type CriterionResult, isLost, type StudentResult } from '../result';

const WITHHELD = 'Its tests stay hidden while anyone may still hand in.';

/** While anyone may still hand in, a hidden criterion shows its points and the student's own line, and nothing of its tests. */
export function forStudent(
  student: StudentResult,
  { hiddenUntil }: Pick<ClassResult, 'hiddenUntil'>,
): StudentResult {
  const withoutTests = (criterion: CriterionResult): CriterionResult => ({
    ...criterion,
    message: isLost(criterion) ? `It does not pass. ${WITHHELD}` : undefined,
    hint: undefined,
    failedAs: undefined,
    evidence: { source: criterion.evidence?.source?.map(({ file, line, text }) => ({ file, line, text })) },
  });
  if (hiddenUntil === undefined) return student;
  return { ...student, criteria: student.criteria.map((each) => (each.hidden ? withoutTests(each) : each)) };
}
