import type { Assignment, Criterion } from '../../spec/assignment/assignment';
import type { Verdict } from '../../spec/charge/verdict';
import { compile } from '../compile/compile';
import { assignmentNamed } from '../intake/assignment';
import type { Submission } from '../intake/submission';
import { sandboxFor } from '../sandbox/sandbox';
import type { JudgedCriterion, Judgement } from '../score/result';
import type { JudgingSettings } from '../score/rubric';
import { evidenceOf } from './evidence';
import { runSuite } from './suites';

/** Runs one submission's code, in this thread, and gives its verdicts. It knows nothing of points. */
export async function judge(submission: Submission, { seed }: JudgingSettings): Promise<Judgement> {
  const assignment = assignmentNamed(submission.assignment);
  const compilation = compile(assignment, submission.files);
  const sandbox = sandboxFor(assignment, compilation);
  const verdicts = await runSuite(assignment, sandbox, seed);

  const criteria: JudgedCriterion[] = [];
  for (const criterion of assignment.criteria) {
    const verdict = verdicts.get(criterion.id) as Verdict;
    const judged = inWords(assignment, criterion, verdict);
    const hasEvidence = verdict.status === 'fail' || verdict.status === 'review';
    criteria.push(
      hasEvidence
        ? { ...judged, evidence: await evidenceOf(assignment, sandbox, verdict, compilation.files) }
        : judged,
    );
  }
  sandbox.close();
  return { criteria, notes: [...submission.notes, ...compilation.notes], files: compilation.files };
}

function inWords(
  { criteria }: Assignment,
  { id, title, stage }: Criterion,
  verdict: Verdict,
): JudgedCriterion {
  const { status, blockedBy, diagnosis, otherDiagnoses, message, hint, followsFrom } = verdict;
  const judged = { id, title, stage, status };
  if (status === 'pass') return judged;
  if (blockedBy) {
    const cause = criteria.find((criterion) => criterion.id === blockedBy)?.title;
    return {
      ...judged,
      blockedBy,
      message: `This cannot be checked until "${cause}" (${blockedBy}) passes.`,
    };
  }
  return {
    ...judged,
    diagnosis,
    otherDiagnoses: otherDiagnoses?.length ? otherDiagnoses : undefined,
    message: message || 'This does not hold, and no smaller cause could be found.',
    hint,
    followsFrom,
  };
}
