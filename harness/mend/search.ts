// Tries small edits on the failing case. The order and the budget are fixed, so the result is the same everywhere.
import type { QuickTrial } from '../../spec/locate/quick-trials';
import { wentWrong, type Scenario, type Trial } from '../../spec/observe/scenario';
import { ranOut } from '../../spec/observe/subject';
import type { Candidate } from './candidates';
import type { TrialRunner } from './trial-runner';

/** A run that has to be stopped counts as this many. One that fills the memory also costs a new engine. */
const COST = { stopped: 8, outOfMemory: 80 };
const MOST_PUT_OFF = 20;
const MOST_DOUBTFUL = 10;

export interface Goal {
  readonly id: string;
  /** The smallest case that shows the failure, if there is one. */
  readonly scenario?: Scenario;
  readonly trials: readonly QuickTrial[];
  /** How many runs the search may take. Each has its own limit in steps. */
  readonly runs: number;
  /** Whether to look on for an edit that puts everything right, once one has mended this criterion. */
  readonly wantsAll: boolean;
  /** Looks at the links of the program that is being tried. */
  isMiswired(): boolean;
}

export interface Found {
  readonly candidate: Candidate;
  /** Whether all that was tried of this criterion is now right. Otherwise just its crash is gone. */
  readonly isMended: boolean;
  /** The quick trials that went wrong, and now do not. */
  readonly gained: readonly QuickTrial[];
  /** The share of the failing trials that those are. */
  readonly share: number;
  /** Set where no step is written to try it by, and the edit leaves the cells with wrong neighbours. */
  readonly isDoubtful: boolean;
}

export async function search(
  runner: TrialRunner,
  candidates: readonly Candidate[],
  goal: Goal,
): Promise<Found | undefined> {
  const { sandbox } = runner;
  const isOwn = ({ about }: QuickTrial): boolean => (about as readonly string[]).includes(goal.id);
  runner.use();
  const given = goal.scenario && (await sandbox.guard(() => runner.attempt(goal.scenario as Scenario)));
  // Code that fills the memory in so few steps is too slow to run again and again.
  if (given?.crash?.kind === 'out-of-memory') return undefined;
  const before = await sandbox.guard(() =>
    goal.trials.map((trial) => ({ trial, outcome: runner.attempt(trial.scenario) })),
  );
  const [failing, passing] = [true, false].map((fails) =>
    before.filter(({ outcome }) => wentWrong(outcome) === fails).map(({ trial }) => trial),
  );
  const first =
    given && wentWrong(given)
      ? given
      : before.find(
          ({ trial, outcome }) =>
            wentWrong(outcome) &&
            (isOwn(trial) ||
              (goal.id === 'compiles' && outcome.crash) ||
              (goal.id === 'signatures' && outcome.crash?.kind === 'threw')),
        )?.outcome;
  if (!first) return undefined;

  const isInConstructor = first.crash?.operation.startsWith('create') ?? false;
  let runsLeft = goal.runs;
  const run = (scenario: Scenario): Trial => {
    const trial = runner.attempt(scenario);
    runsLeft -=
      trial.crash?.kind === 'out-of-memory' ? COST.outOfMemory : ranOut(trial.crash) ? COST.stopped : 1;
    return trial;
  };
  /** @param patience How many failing trials may go on failing before the edit is put off. */
  const tryOut = (candidate: Candidate, patience: number): Found | 'put off' | undefined => {
    const outcome = run(first.scenario);
    if (outcome.crash || (outcome.mismatch && (!first.crash || !failing.some(isOwn)))) return undefined;
    const gained: QuickTrial[] = [];
    let [isMended, lost, metStub] = [true, 0, false];
    for (const trial of failing.toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)))) {
      if (lost > patience) return 'put off';
      const result = run(trial.scenario);
      if (!wentWrong(result)) gained.push(trial);
      else if (isUnwritten(result)) metStub = true;
      else [isMended, lost] = [isMended && !isOwn(trial), lost + 1];
      if (!isMended && !first.crash) return undefined;
    }
    const share = lost === 0 ? 1 : gained.length / (gained.length + lost);
    return passing.some(({ scenario }) => wentWrong(run(scenario)))
      ? undefined
      : { candidate, isMended, gained, share, isDoubtful: metStub && isInConstructor && goal.isMiswired() };
  };
  /** Tries edits in turn, until `take` says that it has enough. One guard serves them all, as each costs as much as a run. */
  const tryEach = (
    edits: readonly Candidate[],
    patience: number,
    take: (candidate: Candidate, outcome: ReturnType<typeof tryOut>) => boolean,
  ): Promise<void> => {
    // A guard may start its work again. That goes on from the edit that it was at, which is not charged twice.
    let [next, runsBefore] = [0, runsLeft];
    return sandbox.guard(() => {
      for (
        runsLeft = runsBefore;
        next < edits.length && !sandbox.hasHung;
        [next, runsBefore] = [next + 1, runsLeft]
      ) {
        runner.use(edits[next]);
        if (take(edits[next], tryOut(edits[next], patience))) return;
      }
    });
  };

  // Many edits get rid of a crash by doing nothing at all, so those that leave a trial failing wait until the end.
  const found: Found[] = [];
  const putOff: Candidate[] = [];
  const edits = candidates.filter(({ kind }) => first.crash ?? kind !== 'hides a crash');
  await tryEach(edits, first.crash ? 0 : Infinity, (candidate, outcome) => {
    if (outcome === 'put off') putOff.push(candidate);
    if (typeof outcome !== 'object') return runsLeft <= 0;
    found.push(outcome);
    if (outcome.isDoubtful) return runsLeft <= 0 || found.length >= MOST_DOUBTFUL;
    return runsLeft <= 0 || (candidate.kind !== 'hides a crash' && (outcome.share === 1 || !goal.wantsAll));
  });
  await tryEach(found.length > 0 ? [] : putOff.slice(0, MOST_PUT_OFF), Infinity, (_, outcome) => {
    if (typeof outcome === 'object' && outcome.gained.length > 0) found.push(outcome);
    return false;
  });
  const worth = ({ share, isMended, isDoubtful, candidate }: Found): number =>
    share +
    Number(isMended) / 10 -
    Number(isDoubtful) / 200 -
    (candidate.kind === 'hides a crash' ? 0.01 : 0);
  return found.toSorted((a, b) => worth(b) - worth(a)).at(0);
}

/** What is not written yet says nothing of an edit. */
function isUnwritten({ crash }: Trial): boolean {
  return crash?.kind === 'stub' || crash?.kind === 'missing';
}
