import type { StudentResult } from '../result';
import { sentences } from '../words';
import { headingWithoutTasks, pointsOf, tasksByCost } from './feedback';
import { markersWords, placeOfSaid, saidInWords } from './markers-words';
import { noticesOf } from './notices';

/** A student's feedback in a few paragraphs, for an LMS's comment. */
export function briefFeedback(student: StudentResult): string[] {
  const { costly } = tasksByCost(student);
  return [
    `Score: ${student.score}/${student.maxScore}.`,
    ...noticesOf(student),
    ...costly.map(({ criterion }) => {
      const [source] = criterion.evidence?.source ?? [];
      return `${criterion.title} (${pointsOf(criterion)}): ${criterion.message}${source ? ` See ${source.file}, line ${source.line}.` : ''}`;
    }),
    ...markersWords(student).map((said) =>
      sentences(said.file && `${placeOfSaid(said)}:`, saidInWords(said)),
    ),
    ...(costly.length === 0 && student.criteria.length > 0 ? [headingWithoutTasks(student)] : []),
  ];
}
