import { causeOf } from '../input-error';
import { chooseFiles } from '../intake/choose';
import { Ungradable } from '../intake/submission';
import { unpack } from '../intake/unpack';
import type { Judges } from '../judge/judges';
import { mapConcurrently } from '../pool/pool';
import type { StudentResult } from '../score/result';
import { maxScoreOf } from '../score/rubric';
import { score as scored } from '../score/score';
import { feedbackPaths } from './feedback-paths';
import type { Plan } from './plan';

/** Gives every student a record, whatever goes wrong with their work or with us. */
export function gradeClass(
  plan: Plan,
  judges: Judges,
  jobs: number,
  onGraded: () => void,
): Promise<StudentResult[]> {
  const { roster, assignment, rubric } = plan;
  const pages = feedbackPaths(roster.students);
  return mapConcurrently(roster.students, jobs, async ({ entries, ...identity }): Promise<StudentResult> => {
    const feedback = pages.get(identity.id) as string;
    try {
      const submission = chooseFiles(assignment, await unpack(entries));
      const judgement = await judges.run('judge', submission, rubric);
      const { score, maxScore, gate, criteria, notes, files } = scored(assignment, judgement, rubric);
      const mends = judgement.mends.length > 0 ? judgement.mends : undefined;
      return { ...identity, score, maxScore, gate, feedback, criteria, mends, notes, files };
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
