import type { Assignment, Criterion } from '../../spec/assignment/assignment';
import type { Verdict } from '../../spec/charge/verdict';
import { sentences } from '../../spec/diagnose/evidence';
import { compile } from '../compile/compile';
import { assignmentNamed } from '../intake/assignment';
import type { Submission } from '../intake/submission';
import type { JudgedCriterion, Judgement } from '../score/result';
import type { JudgingSettings } from '../score/rubric';
import { fingerprintsOf } from '../similar/fingerprints';
import { judgeAdded } from './added-criteria';
import { withoutDemonstrations } from './demonstrations';
import { evidenceOf, replayOf } from './evidence';
import { assess } from './mending';

/** Runs one submission's code, in this thread, and gives its verdicts. It knows nothing of points. */
export async function judge(submission: Submission, settings: JudgingSettings): Promise<Judgement> {
  const assignment = { ...assignmentNamed(submission.assignment), game: settings.game };
  const compilation = await withoutDemonstrations(assignment, compile(assignment, submission.files));
  const { verdicts, mends } = await assess(assignment, submission.files, compilation, settings);
  const criteria = assignment.criteria.map((criterion): JudgedCriterion => {
    const verdict = verdicts.get(criterion.id) as Verdict;
    const judged = inWords(assignment, criterion, verdict);
    const hasEvidence = verdict.status === 'fail' || verdict.status === 'review';
    return hasEvidence ? { ...judged, evidence: evidenceOf(assignment, verdict, compilation.files) } : judged;
  });
  for (const added of settings.added) {
    criteria.push(await judgeAdded(added, { assignment, submission, compilation, seed: settings.seed }));
  }
  const replays = Object.fromEntries(
    [...verdicts].flatMap(([id, verdict]) => [replayOf(verdict) ?? []].flat().map((each) => [id, each])),
  );
  return {
    criteria,
    fingerprints: fingerprintsOf(assignment, compilation.files),
    mends,
    replays,
    notes: [...submission.notes, ...compilation.notes],
    files: compilation.files,
  };
}

function inWords(
  { criteria }: Assignment,
  { id, title, stage }: Criterion,
  verdict: Verdict,
): JudgedCriterion {
  const { status, blockedBy, diagnosis, otherDiagnoses, message, hint, followsFrom } = verdict;
  const titleOf = (other: string): string =>
    `"${criteria.find((criterion) => criterion.id === other)?.title}" (${other})`;
  const judged = { id, title, stage, status, ...(verdict.mendedFor && { mended: true as const }) };
  const ifMended =
    verdict.mendedFor &&
    `This was judged as though the mistake under ${titleOf(verdict.mendedFor)} were mended.`;
  if (status === 'pass') return ifMended ? { ...judged, message: ifMended } : judged;
  if (blockedBy) {
    return {
      ...judged,
      blockedBy,
      message: `This cannot be checked until ${titleOf(blockedBy)} passes.`,
    };
  }
  return {
    ...judged,
    diagnosis,
    otherDiagnoses: otherDiagnoses?.length ? otherDiagnoses : undefined,
    message: sentences(
      message || 'This does not hold, and no smaller cause could be found.',
      verdict.isUnwritten ? undefined : ifMended,
    ),
    hint,
    followsFrom,
    unwritten: verdict.isUnwritten || undefined,
  };
}
