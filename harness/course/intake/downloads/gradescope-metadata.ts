import { z } from 'zod';
import { readNamedFile } from '../../../files/named-file';
import { decode } from '../../../files/text';
import { InputError } from '../../../input-error';

const Dates = z.object({ due_date: z.string().nullish() }).nullish();
const Metadata = z.object({
  created_at: z.string(),
  assignment: Dates,
  users: z.array(z.object({ assignment: Dates })).nullish(),
});

/** When a submission came, and when it was due for the assignment and for its students, from Gradescope's `submission_metadata.json`. */
export function readTimes(path: string): { submittedAt: string; due?: number; extension?: number } {
  const { text } = decode(readNamedFile(path, 'submission metadata'));
  try {
    const { created_at: submittedAt, assignment, users } = Metadata.parse(JSON.parse(text));
    const timeOf = (dates: z.infer<typeof Dates>): number | undefined =>
      Date.parse(dates?.due_date ?? '') || undefined;
    const [due, own] = [
      timeOf(assignment),
      Math.max(0, ...(users ?? []).map((user) => timeOf(user.assignment) ?? 0)),
    ];
    return { submittedAt, due, extension: own > 0 && own !== due ? own : undefined };
  } catch {
    throw new InputError(`${path} is not Gradescope's submission_metadata.json: it has no created_at.`);
  }
}
