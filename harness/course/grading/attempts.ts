// Which of a student's attempts there are to grade, and how old each is.
import type { Assignment, Rubric } from '../../assignment/assignment';
import { hashOfFiles } from '../../files/hash';
import { type Note, type Submission, Ungradable } from '../../files/submission';
import { forJudging } from '../../judges';
import { chooseFiles } from '../intake/choose';
import { unpack } from '../intake/unpack';
import type { Attempt } from '../roster/enrolled';

/** One version of a student's work. */
export interface Version {
  /** The first attempt that had these very files. */
  readonly attempt: Attempt;
  /** The work, or why it cannot be graded. */
  readonly work: Submission | Error;
  /** The inputs that have these files. */
  readonly inputs: readonly number[];
  readonly notes: readonly Note[];
}

/**
 * The versions that differ, in the order in which each was last handed in. There is always one at least.
 * @param inputs The names of the inputs.
 */
export async function versionsOf(
  attempts: readonly Attempt[],
  { assignment, rubric, inputs }: { assignment: Assignment; rubric: Rubric; inputs: readonly string[] },
): Promise<Version[]> {
  const versions = new Map<unknown, Version>();
  let passedOver: Note[] = [];
  for (const attempt of attempts) {
    const { work, hasSource } = await read(attempt, assignment);
    const last = [...versions.values()].at(-1);
    // An upload with no source in it is no attempt.
    if (!hasSource && last && !(last.work instanceof Error)) {
      const message = `There is no code in ${inputs[attempt.input]}, so the work in ${inputs[last.attempt.input]} was graded.`;
      passedOver = [{ message, doubtful: true }];
      continue;
    }
    const { files, tests } = work instanceof Error ? { files: [], tests: [] } : forJudging(work, rubric);
    const key = work instanceof Error ? work : hashOfFiles([...files, ...tests]);
    const first = versions.get(key);
    versions.delete(key);
    versions.set(key, {
      attempt: first && !isEarlier(attempt, first.attempt) ? first.attempt : attempt,
      work,
      inputs: [...new Set([...(first?.inputs ?? []), attempt.input])],
      notes: attempt.notes,
    });
    passedOver = [];
  }
  if (versions.size === 0) {
    return [
      {
        attempt: { entries: [], input: 0, notes: [] },
        work: new Ungradable('There are no files.'),
        inputs: [],
        notes: [],
      },
    ];
  }
  return [...versions.values()].map((each) => ({ ...each, notes: [...each.notes, ...passedOver] }));
}

function isEarlier({ submittedAt: one }: Attempt, { submittedAt: other }: Attempt): boolean {
  return one !== undefined && other !== undefined && one < other;
}

async function read(
  { entries }: Attempt,
  assignment: Assignment,
): Promise<{ work: Submission | Error; hasSource: boolean }> {
  let hasSource = true;
  try {
    const contents = await unpack(entries);
    hasSource = contents.sources.length > 0;
    return { work: chooseFiles(assignment, contents), hasSource };
  } catch (error) {
    return { work: error as Error, hasSource };
  }
}
