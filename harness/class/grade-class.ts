import { createHash } from 'node:crypto';
import type { Assignment } from '../../spec/assignment';
import { listOf } from '../../spec/life/words';
import { InputError, messageOf } from '../input-error';
import { ASSIGNMENT_IDS, recogniseAssignment } from '../intake/assignment';
import { chooseFiles } from '../intake/choose';
import type { Student } from '../intake/roster';
import { Ungradable } from '../intake/submission';
import { unpack } from '../intake/unpack';
import { inLanes, type Lane } from '../pool/lane';
import type { StudentResult } from '../rubric/result';
import { total, type Rubric } from '../rubric/rubric';

const VOTES_NEEDED = 15;

/** The assignment that most of the first students have handed in. */
export async function assignmentOfClass(students: readonly Student[]): Promise<Assignment> {
  const votes: Assignment[] = [];
  for (const { entries } of students) {
    const assignment = await unpack(entries).then(recogniseAssignment, () => undefined);
    if (assignment && votes.push(assignment) === VOTES_NEEDED) break;
  }
  const share = (assignment: Assignment): number =>
    votes.filter((each) => each === assignment).length / votes.length;
  const winner = votes.find((assignment) => share(assignment) > 0.5);
  if (!winner)
    throw new InputError(
      `The files do not show which assignment this is. Name the assignment with --assignment ${listOf(ASSIGNMENT_IDS, 'or')}.`,
    );
  return winner;
}

export interface Marking {
  readonly assignment: Assignment;
  readonly rubric: Rubric;
  readonly lanes: readonly Lane[];
  onGraded(): void;
}

/** Gives every student a record, whatever goes wrong with their work or with us. */
export function gradeClass(
  students: readonly Student[],
  { assignment, rubric, lanes, onGraded }: Marking,
): Promise<StudentResult[]> {
  const pages = feedbackPaths(students);
  return inLanes(lanes, students, async ({ entries, ...identity }, lane): Promise<StudentResult> => {
    const feedback = pages.get(identity.id) as string;
    try {
      const submission = chooseFiles(assignment, await unpack(entries));
      const { score, maxScore, gate, criteria, notes, files } = await lane.run('grade', submission, rubric);
      return { ...identity, score, maxScore, gate, feedback, criteria, notes, files };
    } catch (error) {
      const notGraded =
        error instanceof Ungradable
          ? { cause: 'files' as const, message: error.message }
          : {
              cause: 'grader' as const,
              message: `The grader failed on this work, twice: ${messageOf(error)}. Grade again, or give the total in an overrides file.`,
            };
      return {
        ...identity,
        score: null,
        maxScore: total(Object.values(rubric.points)),
        notGraded,
        feedback,
        criteria: [],
        notes: [],
        files: [],
      };
    } finally {
      onGraded();
    }
  });
}

const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A page is named after its student's id, unless some disk would refuse that name or take it for another. */
function feedbackPaths(students: readonly Student[]): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    students.map(({ id }) => {
      const safe = [...id.replace(/[\p{C}\\/:*?"<>|]|^\./gu, '_')].slice(0, 55).join('');
      const isFree = safe === id && !RESERVED_ON_WINDOWS.test(id) && !taken.has(id.toLowerCase());
      const name = isFree
        ? id
        : `${safe.replaceAll('.', '_')}-${createHash('sha256').update(id).digest('hex').slice(0, 8)}`;
      taken.add(name.toLowerCase());
      return [id, `feedback/${name}.html`];
    }),
  );
}
