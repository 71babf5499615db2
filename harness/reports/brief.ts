import type { StudentResult } from '../result';
import { headingWithoutTasks, pointsOf, tasksByCost } from './feedback';
import { noticesOf } from './notices';

/** A student's feedback in a few paragraphs, for an LMS's comment. */
export function briefFeedback(student: StudentResult): string[] {
  const { costly } = tasksByCost(student);
  const marked = student.criteria.filter(({ override }) => override?.was === null);
  return [
    `Score: ${student.score}/${student.maxScore}.`,
    ...noticesOf(student),
    ...costly.map(({ criterion }) => {
      const [source] = criterion.evidence?.source ?? [];
      return `${criterion.title} (${pointsOf(criterion)}): ${criterion.message}${source ? ` See ${source.file}, line ${source.line}.` : ''}`;
    }),
    ...marked.map(
      (criterion) => `${criterion.title} (${pointsOf(criterion)}). ${criterion.override?.reason}`,
    ),
    ...(costly.length === 0 && student.criteria.length > 0 ? [headingWithoutTasks(student)] : []),
  ];
}
