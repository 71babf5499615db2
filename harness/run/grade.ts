import type { Assignment, Criterion } from '../../spec/assignment';
import { Exam } from '../../spec/exam';
import type { Verdict } from '../../spec/verdict';
import { compile } from '../compile/compile';
import { assignmentNamed } from '../intake/assignment';
import type { SourceFile, Submission } from '../intake/submission';
import { MANIFEST } from '../package';
import { FORMAT_VERSION, type CriterionResult, type Result } from '../rubric/result';
import { gatesOf, scoreOf, type Rubric } from '../rubric/rubric';
import { sandboxFor } from '../sandbox/sandbox';
import { evidenceOf } from './evidence';
import { runSuite } from './suites';

/** Takes one submission the whole way, in this thread. Every command grades through here. */
export async function grade(submission: Submission, rubric: Rubric): Promise<Result> {
  const assignment = assignmentNamed(submission.assignment);
  const compilation = compile(assignment, submission.files);
  const sandbox = sandboxFor(assignment, compilation);
  const exam = new Exam(assignment, sandbox, rubric.seed);
  await runSuite(exam);

  const verdicts = exam.verdicts();
  const criteria: CriterionResult[] = [];
  for (const criterion of assignment.criteria) {
    const verdict = verdicts.get(criterion.id) as Verdict;
    criteria.push(await resultOf(exam, criterion, verdict, rubric, compilation.files));
  }
  sandbox.close();
  return {
    formatVersion: FORMAT_VERSION,
    graderVersion: MANIFEST.version,
    assignment: assignment.id,
    seed: rubric.seed,
    ...scoreOf(criteria, gatesOf(assignment, rubric)),
    criteria,
    stages: assignment.stages,
    notes: [...submission.notes, ...compilation.notes],
    files: compilation.files,
  };
}

async function resultOf(
  exam: Exam,
  { id, title, stage }: Criterion,
  verdict: Verdict,
  rubric: Rubric,
  files: readonly SourceFile[],
): Promise<CriterionResult> {
  const { status, blockedBy, diagnosis, otherDiagnoses, message, hint, followsFrom } = verdict;
  const maxPoints = rubric.points[id];
  const scored = {
    id,
    title,
    stage,
    status,
    points: status === 'pass' || status === 'review' ? maxPoints : 0,
    maxPoints,
  };
  if (status === 'pass') return scored;
  if (blockedBy) {
    return {
      ...scored,
      blockedBy,
      message: `This cannot be checked until "${titleOf(exam.assignment, blockedBy)}" (${blockedBy}) passes.`,
    };
  }
  return {
    ...scored,
    diagnosis,
    otherDiagnoses: otherDiagnoses?.length ? otherDiagnoses : undefined,
    message: message || 'This does not hold, and no smaller cause could be found.',
    hint,
    followsFrom,
    evidence: await evidenceOf(exam, verdict, files),
  };
}

function titleOf({ criteria }: Assignment, id: string): string | undefined {
  return criteria.find((criterion) => criterion.id === id)?.title;
}
