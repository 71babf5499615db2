// Judges one program as it is: runs the tests, and says what each failure means.
import type { Criterion } from '../assignment/assignment';
import type { Advisor } from './advisor';
import { functionAt } from './compile/places';
import { explainRun } from './explain/failed-tests';
import { sourceErrorBehind, verdictOnSource } from './explain/source';
import { STEPS } from './tests/limits';
import { holds, type Run, type Verdict, type Verdicts } from './verdict';
import type { Work } from './work';

/** @param criteria Those to judge. Any that need a person, or the student's own tests, are passed over. */
export async function examine(
  work: Work,
  criteria: readonly Criterion[],
  advisor?: Advisor,
): Promise<Map<string, Verdict>> {
  const verdicts = new Map<string, Verdict>();
  for (const criterion of criteria) {
    const verdict = verdictOnSource(criterion, work);
    if (verdict ?? criterion.kind === 'tests') verdicts.set(criterion.id, verdict ?? { status: 'pass' });
  }

  // An endless loop is found cheaply where the budget is small. The order of the rubric changes nothing.
  const tested = criteria
    .filter(({ id, files }) => files && holds(verdicts.get(id)))
    .sort((a, b) => (a.steps ?? STEPS.usual) - (b.steps ?? STEPS.usual) || (a.id < b.id ? -1 : 1));
  for (const criterion of tested) verdicts.set(criterion.id, verdictOn(await work.run(criterion)));

  const lost = (ids: readonly Criterion[]): [string, Verdict][] =>
    [...verdicts].filter(([id, verdict]) => !holds(verdict) && ids.some((each) => each.id === id));
  const advised = advisor ? criteria.filter(({ isAdded }) => !isAdded) : [];
  const ranked =
    advisor && lost(advised).length > 0
      ? await advise(work, new Map(lost(advised)), advisor)
      : new Map<string, Verdict>();
  for (const [id, verdict] of ranked) verdicts.set(id, verdict);

  for (const [id, verdict] of lost(criteria.filter((each) => !advised.includes(each)))) {
    const explained = verdict.run ? await explainRun(work, verdict, verdict.run) : verdict;
    verdicts.set(id, { ...explained, ...causeIn(work, id, explained, verdicts) });
  }
  return new Map([...ranked, ...verdicts]);
}

function verdictOn(run: Run): Verdict {
  const { state, total, failures, criterion } = run;
  if (state === 'passed') return { status: 'pass', run };
  const share = criterion.isAllOrNothing || total === 0 ? 0 : (total - failures.length) / total;
  return { status: 'fail', share, run, failure: failures.at(0), crash: failures.at(0)?.crash };
}

async function advise(work: Work, lost: Verdicts, advisor: Advisor): Promise<Map<string, Verdict>> {
  const [left, excused] = [new Map(lost), new Map<string, Verdict>()];
  for (const { run, how } of await advisor.excuse(
    work,
    [...lost.values()].flatMap(({ run: failed }) => failed ?? []),
  )) {
    const { id } = run.criterion;
    // What the compiler has seen of a criterion stands, even where its tests have nothing to see.
    const isExcused = run.state === 'passed' || (run.state === 'skipped' && run.criterion.kind !== 'tests');
    if (isExcused) {
      excused.set(id, {
        status: 'pass',
        run,
        isExcused: run.state === 'passed',
        message:
          run.state === 'passed' ? `This passes with allowance for another mistake: here ${how}.` : undefined,
      });
    } else left.set(id, { ...verdictOn(run), crash: run.failures.at(0)?.crash ?? lost.get(id)?.crash });
  }
  // No mistake goes uncharged, so not all that failed can be excused.
  const needed =
    [...lost.keys()].every((id) => excused.has(id)) && lost.size > 1 ? [...lost.keys()][0] : undefined;
  if (needed) excused.delete(needed);
  for (const id of excused.keys()) left.delete(id);
  const explained = [...(await advisor.explain(work, left))].filter(
    ([id, { status }]) => left.has(id) && status !== 'pass',
  );
  return new Map([
    ...explained,
    ...[...left].filter(([id]) => !explained.some(([other]) => other === id)),
    ...excused,
  ]);
}

/** A failure follows from an error in the source that it runs into, or else from a criterion that it needs and that fails. */
function causeIn(work: Work, id: string, verdict: Verdict, verdicts: Verdicts): Partial<Verdict> {
  const fails = (other: string | undefined): other is string =>
    other !== id && verdicts.get(other ?? '')?.status === 'fail';
  const source = sourceErrorBehind(work.compilation, id, verdict);
  if (fails(source)) return verdict.run ? { followsFrom: source } : { status: 'blocked', blockedBy: source };
  const { unwritten, outline } = work.compilation;
  const isNeededElsewhere = (other: string): boolean => {
    const [own, theirs] = [verdict, verdicts.get(other)].map((each) =>
      functionAt(outline, each?.places?.[0]),
    );
    return !verdict.isUnwritten || own === theirs || !unwritten.length;
  };
  return {
    followsFrom: verdict.run?.criterion.needs?.find((other) => fails(other) && isNeededElsewhere(other)),
  };
}
