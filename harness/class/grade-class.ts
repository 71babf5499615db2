import { causeOf } from '../input-error';
import { chooseFiles } from '../intake/choose';
import { Ungradable } from '../intake/submission';
import { unpack } from '../intake/unpack';
import { inLanes, type Lane } from '../pool/lane';
import type { StudentResult } from '../rubric/result';
import { maxScoreOf } from '../rubric/rubric';
import { feedbackPaths } from './feedback-paths';
import type { Plan } from './plan';

/** Gives every student a record, whatever goes wrong with their work or with us. */
export function gradeClass(
  plan: Plan,
  lanes: readonly Lane[],
  onGraded: () => void,
): Promise<StudentResult[]> {
  const { roster, assignment, rubric } = plan;
  const pages = feedbackPaths(roster.students);
  return inLanes(lanes, roster.students, async ({ entries, ...identity }, lane): Promise<StudentResult> => {
    const feedback = pages.get(identity.id) as string;
    try {
      const submission = chooseFiles(assignment, await unpack(entries));
      const { score, maxScore, gate, criteria, notes, files } = await lane.run('grade', submission, rubric);
      return { ...identity, score, maxScore, gate, feedback, criteria, notes, files };
    } catch (error) {
      const nothing = { score: null, maxScore: maxScoreOf(rubric), notGraded: whyNotGraded(error) };
      return { ...identity, ...nothing, feedback, criteria: [], notes: [], files: [] };
    } finally {
      onGraded();
    }
  });
}

function whyNotGraded(error: unknown): StudentResult['notGraded'] {
  if (error instanceof Ungradable) return { cause: 'files', message: error.message };
  const remedy = 'Grade again, or give the total in an overrides file.';
  return {
    cause: 'grader',
    message: `The grader failed on this work, twice: ${causeOf(error)}. ${remedy}`,
  };
}
