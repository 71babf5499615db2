import { otherRubricNote } from '../handout/carried-rubric';
import { causeOf } from '../input-error';
import { chooseFiles } from '../intake/choose';
import { Ungradable } from '../intake/submission';
import { unpack } from '../intake/unpack';
import { forJudging, type Judges } from '../judge/judges';
import { mapConcurrently } from '../pool/pool';
import { latenessOf } from '../score/lateness';
import { DAYS_LATE, finalGrade, type OverrideRow } from '../score/overrides';
import type { Fingerprints, StudentResult } from '../score/result';
import { gatesOf, judgingSettings, maxScoreOf } from '../score/rubric';
import { score as scored } from '../score/score';
import type { Enrolled } from './enrolled';
import { feedbackPaths } from './feedback-paths';
import type { Plan } from './plan';
import { settingsByStudent } from './student-settings';
import type { StoredJudgement, StoredJudgements } from './stored-judgements';

export interface Graded {
  readonly student: Enrolled;
  readonly result: StudentResult;
  /** The result without what was set for this student alone, which is all that the rest of a group may see. */
  readonly shared?: StudentResult;
  readonly fingerprints?: Fingerprints;
}

export interface Grading {
  readonly judges: Pick<Judges, 'run'>;
  readonly jobs: number;
  readonly stored: StoredJudgements;
  onGraded(): void;
}

/** Gives every student a record, whatever goes wrong with their work or with us. */
export function gradeClass(plan: Plan, { judges, jobs, stored, onGraded }: Grading): Promise<Graded[]> {
  const { students, assignment, rubric } = plan;
  const pages = feedbackPaths(students);
  const settingsFor = settingsByStudent(plan);
  /** The members of a group have the same files, which are run once. */
  const running = new Map<string, Promise<unknown>>();

  const resultFor = async (student: Enrolled): Promise<Pick<Graded, 'result' | 'fingerprints'>> => {
    const { id, name, section, group, late, submittedAt, aliases, entries } = student;
    const [identity, feedback] = [
      { id, name, section, group, late, submittedAt, aliases },
      pages.get(id) as string,
    ];
    try {
      const submission = chooseFiles(assignment, await unpack(entries));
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
      const { score, maxScore, gate, criteria } = scored(assignment, { ...judgement, files }, rubric);
      const { handoutRubric } = submission;
      const notes = [
        ...student.notes,
        ...judgement.notes,
        ...(handoutRubric === undefined ? [] : otherRubricNote(handoutRubric, rubric, assignment)),
      ];
      return {
        fingerprints,
        result: {
          ...identity,
          score,
          maxScore,
          gate,
          feedback,
          criteria,
          mends: mends.length > 0 ? mends : undefined,
          notes,
          files,
        },
      };
    } catch (error) {
      return {
        result: {
          ...identity,
          score: null,
          maxScore: maxScoreOf(rubric),
          notGraded: whyNotGraded(error),
          feedback,
          criteria: [],
          notes: student.notes,
          files: [],
        },
      };
    }
  };

  return mapConcurrently(students, jobs, async (student): Promise<Graded> => {
    const { result, fingerprints } = await resultFor(student);
    onGraded();
    const finished = (rows: readonly OverrideRow[], extension?: number): StudentResult => {
      const override = rows.find(({ criterion }) => criterion === DAYS_LATE);
      const lateness = latenessOf({ ...student, extension, override }, rubric);
      return finalGrade(
        { ...result, late: lateness?.days ? true : lateness?.days === 0 ? undefined : result.late },
        rows,
        gatesOf(assignment, rubric),
        lateness,
      );
    };
    const { rows, extension, shared } = settingsFor(student);
    return {
      student,
      fingerprints,
      result: finished(rows, extension),
      shared: shared && finished(shared.rows, shared.extension),
    };
  });
}

function whyNotGraded(error: unknown): StudentResult['notGraded'] {
  if (error instanceof Ungradable) return { cause: 'files', message: error.message };
  return {
    cause: 'grader',
    message: `The grader failed on this work: ${causeOf(error)}. Grade again, or give the total in an overrides file.`,
  };
}
