import type { JudgingSettings } from '../assignment/assignment';
import type { Submission } from '../files/submission';
import type { JudgedCriterion, Judgement } from '../result';
import { sentences } from '../words';
import type { Advisor } from './advisor';
import { assess } from './assess';
import { type Compilation, compile } from './compile/compile';
import { fingerprintsOf } from './fingerprints';
import { notesOnOddLines } from './locate/odd-lines';
import { sourceLines } from './locate/pointers';
import { judgeOwnTests } from './own-tests';
import { runnable } from './runnable';
import type { Verdict } from './verdict';
import { Work } from './work';

/** Runs one submission's code, in this thread, and gives its verdicts. It knows nothing of points. */
export async function judgeWith(
  submission: Submission,
  settings: JudgingSettings,
  advisor?: Advisor,
): Promise<Judgement> {
  const compilation = await runnable(settings, compile(settings.assignment, submission.files));
  const { verdicts, mends } = await assess(new Work(settings, compilation), submission.files, advisor);
  const criteria: JudgedCriterion[] = [];
  const mistakes = [...verdicts.values()].filter(
    ({ status, followsFrom }) => status === 'fail' && !followsFrom,
  );
  const repairedCriteria = new Set(mends.map(({ criterion }) => criterion));
  for (const criterion of settings.criteria) {
    const { id, title, stage, hidden, kind, solutions } = criterion;
    const verdict =
      kind === 'own-tests' ? await judgeOwnTests(settings, submission, solutions) : verdicts.get(id);
    criteria.push({
      id,
      title,
      stage,
      hidden,
      ...(verdict
        ? inWords(verdict, settings, compilation, mistakes.length > 1, repairedCriteria.size > 1)
        : LATER[kind === 'manual' ? kind : 'withheld']),
    });
  }
  const replayable = [...verdicts].filter(([, { status, replay }]) => status === 'fail' && replay);
  return {
    criteria,
    fingerprints: fingerprintsOf(settings.assignment, compilation.files),
    mends,
    replays: Object.fromEntries(replayable.map(([id, { replay }]) => [id, replay])),
    notes: [...submission.notes, ...compilation.notes, ...notesOnOddLines(compilation, criteria)],
    files: compilation.files,
  };
}

type Judged = Omit<JudgedCriterion, 'id' | 'title' | 'stage'>;

const LATER: Readonly<Record<'manual' | 'withheld', Judged>> = {
  manual: {
    status: 'review',
    share: 0,
    awaits: 'marker',
    message: 'A person marks this, once the work is handed in.',
  },
  withheld: {
    status: 'review',
    share: 0,
    awaits: 'hand-in',
    message: 'This is judged by tests that you do not have, once the work is handed in.',
  },
};

const MEETS_OTHERS =
  '// Other mistakes may show in this test too, or hide this one. If so, fix those and run it again.\n';

const ABOUT_CRASH: Readonly<Record<string, string | undefined>> = {
  endless: '// This may never end. If it runs in a terminal, Ctrl+C stops it.\n',
  threw: '// This should run without an error.\n',
};

function inWords(
  verdict: Verdict,
  { criteria }: JudgingSettings,
  { files, problems, brokenSignatures }: Compilation,
  hasOthers: boolean,
  hasSeveralRepairs: boolean,
): Judged {
  const {
    status,
    share,
    blockedBy,
    diagnosis,
    otherDiagnoses,
    message,
    hint,
    followsFrom,
    repairedFor,
    isUnwritten,
  } = verdict;
  const titleOf = (other: string): string => `"${criteria.find(({ id }) => id === other)?.title}" (${other})`;
  const judged = {
    status,
    share: status === 'fail' ? share : undefined,
    ...(repairedFor && { mended: true as const }),
    ...(verdict.isExcused && { excused: true as const }),
  };
  const ifRepaired =
    repairedFor &&
    (hasSeveralRepairs
      ? `This was judged as though other mistakes were fixed, such as that under ${titleOf(repairedFor)}.`
      : `This was judged as though ${repairedFor === 'compiles' ? 'an error' : 'the mistake'} under ${titleOf(repairedFor)} were fixed.`);
  if (status === 'pass') return { ...judged, message: sentences(ifRepaired, message) || undefined };
  if (blockedBy) {
    return { ...judged, blockedBy, message: `This cannot be checked until ${titleOf(blockedBy)} passes.` };
  }

  const source = sourceLines(verdict.places ?? [], files);
  const { code } = verdict.evidence ?? {};
  const isBehindOthers =
    (verdict.meetsOtherMistake && hasOthers) ||
    repairedFor ||
    (hasOthers && problems.length + brokenSignatures.length > 0);
  const evidence = {
    ...verdict.evidence,
    code:
      code && (isBehindOthers ? MEETS_OTHERS : '') + (ABOUT_CRASH[verdict.crash?.kind ?? ''] ?? '') + code,
    canReplay: (verdict.replay ? true : undefined) as true | undefined,
    source: source.length > 0 ? source : undefined,
  };
  const said = message || 'This does not pass, and no smaller cause could be found.';
  return {
    ...judged,
    diagnosis,
    failedAs: followsFrom ? undefined : verdict.failedAs,
    otherDiagnoses: otherDiagnoses?.length ? otherDiagnoses : undefined,
    message:
      ifRepaired && verdict.run && !isUnwritten
        ? said + (said.includes('\n') ? '\n' : ' ') + ifRepaired
        : said,
    hint,
    followsFrom,
    unwritten: isUnwritten || undefined,
    evidence: Object.values(evidence).some((part) => part !== undefined) ? evidence : undefined,
  };
}
