import { createRequire } from 'node:module';
import pMap from 'p-map';
import type { Rubric } from '../../assignment/assignment';
import { otherRubricNote } from '../../assignment/handout/carried-rubric';
import { judgingSettings, maxScoreOf } from '../../assignment/rubric';
import { Ungradable } from '../../files/submission';
import { causeOf } from '../../input-error';
import { forJudging, type Judges } from '../../judges';
import type { Fingerprints, StudentResult } from '../../result';
import type { StoredJudgement, StoredJudgements } from '../history/stored-judgements';
import type { Enrolled } from '../roster/enrolled';
import { score as scored } from '../score/score';
import { type Version, versionsOf } from './attempts';
import { feedbackPaths } from './feedback-paths';
import { finalResult, type Graded, type Marked } from './final-result';
import type { Plan } from './plan';
import { settingsByStudent, type StudentSettings } from './student-settings';

export interface Grading {
  readonly judges: Pick<Judges, 'run'>;
  readonly jobs: number;
  readonly stored: StoredJudgements;
  onGraded(): void;
}

/** Gives every student a record, whatever goes wrong with their work or with us. */
export function gradeClass(
  plan: Plan,
  { judges, jobs, stored, onGraded }: Grading,
  some = plan.students,
): Promise<Graded[]> {
  const { students, rubric } = plan;
  const pages = feedbackPaths(students);
  const settingsFor = settingsByStudent(plan);
  /** The members of a group have the same files, which are run once. */
  const running = new Map<string, Promise<unknown>>();

  const mark = async ({
    work: submission,
  }: Version): Promise<{ grade: Marked['grade']; fingerprints?: Fingerprints }> => {
    try {
      if (submission instanceof Error) throw submission;
      const work = forJudging(submission, rubric);
      const key = stored.keyOf(work);
      if (!stored.get(key) && !running.has(key)) {
        running.set(
          key,
          judges.run('judge', work, judgingSettings(rubric)).then((found) => stored.set(key, found)),
        );
      }
      await running.get(key);
      const { fingerprints, mends, ...judgement } = stored.get(key) as StoredJudgement;
      const files = submission.files.filter((file) => judgement.files.includes(file.name));
      const { score, maxScore, gate, criteria } = scored({ ...judgement, files }, rubric);
      const { handoutRubric } = submission;
      const notes = [
        ...judgement.notes,
        ...(handoutRubric === undefined ? [] : otherRubricNote(handoutRubric, rubric)),
      ];
      return {
        fingerprints,
        grade: { score, maxScore, gate, criteria, mends: mends.length > 0 ? mends : undefined, notes, files },
      };
    } catch (error) {
      const notGraded = whyNotGraded(error);
      return {
        grade: { score: null, maxScore: maxScoreOf(rubric), notGraded, criteria: [], notes: [], files: [] },
      };
    }
  };

  const gradeOne = async (enrolled: Enrolled): Promise<Graded> => {
    const settings = settingsFor(enrolled);
    const student = await withCommits(enrolled, settings, rubric);
    const versions = await versionsOf(student.attempts, plan);
    const marked: Marked[] = [];
    // Only a late policy makes an earlier attempt matter.
    for (const version of rubric.late ? versions : versions.slice(-1)) {
      marked.push({ ...version, ...(await mark(version)) });
    }
    onGraded();
    return finalResult(plan, {
      student,
      versions,
      marked,
      settings,
      feedback: pages.get(student.id) as string,
    });
  };
  return pMap(some, gradeOne, { concurrency: jobs });
}

function whyNotGraded(error: unknown): StudentResult['notGraded'] {
  if (error instanceof Ungradable) return { cause: 'files', message: error.message };
  return {
    cause: 'grader',
    message: `The grader failed on this work: ${causeOf(error)}. Grade again, or give the total in an overrides file.`,
  };
}

/** A folder that is a repository stands for its commits. The library for those is loaded only if there is one. */
async function withCommits(
  student: Enrolled,
  { extension, handedIn }: StudentSettings,
  rubric: Rubric,
): Promise<Enrolled> {
  if (!student.attempts.some(({ entries }) => entries.some(({ gitFolder }) => gitFolder))) return student;
  const { attemptsInRepository } = createRequire(__filename)(
    '../git/commit-attempts',
  ) as typeof import('../git/commit-attempts');
  const attempts = await pMap(student.attempts, (each) =>
    attemptsInRepository(each, { rubric, extension, hasTimes: handedIn !== undefined }),
  );
  return { ...student, attempts: attempts.flat() };
}
