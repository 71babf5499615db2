// Tries small edits on a failing test. The order and the budget are fixed, so the result is the same everywhere.
import type { Suspect } from '../advisor';
import { samePlace } from '../compile/places';
import { type Crash, ranOut, type Run, type Verdict, type Verdicts } from '../verdict';
import type { Work } from '../work';
import { type Candidate, candidatesFor, candidatesNear, isSameEdit } from './candidates';
import { EditChecks, isUnwritten } from './edit-checks';
import { oddityChange } from './plausibility';
import { type Trial, trialOf, Trials } from './trials';

/** The steps that a search may take: where criteria are blocked, where several fail, and where it can only find or confirm the line. */
const BUDGET = { toUnblock: 26e6, toJoin: 9e6, toFindLine: 6e6, toConfirmLine: 2.5e6 };
/** A suspect that weighs this much more than all on other lines is very likely the line already. */
const CLEAR_LEAD = 6;
/** The steps for which it goes on after its best find so far. */
const AFTER_A_FIND = { ifWhole: 0.6e6, toUnblock: 8e6, otherwise: 1.5e6 };
/** How many edits are tried on code that, even in a trial, has to be stopped by the clock or fills the memory. */
const MOST_IF_SLOW = 12;
/** How many edits that leave something wrong are compared in full. */
const MOST_COMPARED = 10;
const MOST_RIVALS = 40;
/** How many edits, each in another method, are kept when the same criteria pass with each. */
const MOST_EQUALS = 3;
/** From how many of the edits that move a crash on the search goes on. */
const MOST_FOLLOWED = 3;

export interface Repair {
  readonly edit: Candidate;
  /** Whether the criterion passes in full with it, and nothing gets worse. Only then is it evidence of the line. */
  readonly isProven: boolean;
  /** Set if that takes a further edit too. */
  readonly needsMore?: boolean;
  /** Whether all that the mistake hid passes too. */
  readonly isWhole: boolean;
  /** The criteria that are known to pass with it. */
  readonly passes: readonly string[];
  /** How much it gives back, in criteria and parts of them. */
  readonly worth: number;
  /** Other edits that end the same crash, the likeliest first. */
  readonly rivals?: readonly Candidate[];
  /** Repairs in other methods with which as many criteria pass. */
  readonly equals?: readonly Repair[];
}

interface Goal {
  readonly first: Trial;
  readonly crash?: Crash;
  /** The failed run, and then those of the criteria that its mistake may hide. */
  readonly runs: readonly Run[];
  /** Whether some of those could not be judged at all. */
  readonly isBlocking: boolean;
  /** The cost at which the search ends. */
  readonly until: number;
}

/** What some edits came to. `moved` ones only make the crash come elsewhere. */
interface Findings {
  readonly whole: Candidate[][];
  readonly partial: { edits: Candidate[]; passed: number }[];
  readonly moved: { edits: Candidate[]; crash: Crash }[];
  /** Those that put right what is wrong on its face, whatever the test then does. */
  readonly evident: { edits: Candidate[]; progress: number }[];
}

export class RepairSearch {
  private readonly trials: Trials;
  private readonly checks: EditChecks;

  /** @param found The edits that have been found so far, for this program or before it was repaired. They are tried first. */
  constructor(
    private readonly work: Work,
    private readonly verdicts: Verdicts,
    private readonly found: Candidate[],
  ) {
    this.trials = new Trials(work);
    this.checks = new EditChecks(work, verdicts, this.trials);
  }

  /**
   * @param root The criterion that the mistake is charged to.
   * @param hidden The criteria that a repair may give their points back.
   */
  async repairOf(
    root: string,
    { run, failure }: Verdict,
    suspects: readonly Suspect[],
    hidden: readonly string[],
  ): Promise<Repair | undefined> {
    const { work, verdicts, trials } = this;
    const canRun = !work.compilation.problems.some(({ kind }) => kind === 'syntax' || kind === 'missing');
    if (!run || !failure || !canRun) return undefined;
    const others = hidden
      .flatMap((id) => verdicts.get(id)?.run ?? [])
      .filter((each) => each !== run && !each.criterion.isDesign);
    const isBlocking = hidden.some((id) => verdicts.get(id)?.blockedBy === root);
    const [top] = suspects;
    const isClear =
      !failure.crash &&
      suspects.every(
        ({ statement, weight }) => samePlace(statement, top.statement) || weight <= top.weight - CLEAR_LEAD,
      );
    const toLocate = isClear ? BUDGET.toConfirmLine : BUDGET.toFindLine;
    const budget = isBlocking ? BUDGET.toUnblock : others.length > 0 ? BUDGET.toJoin : toLocate;
    const first = trialOf(run, failure);
    const goal = {
      first,
      crash: (await trials.run([], first)).failures[0]?.crash,
      runs: [run, ...others],
      isBlocking,
      until: trials.cost + budget,
    };

    const wasFound = (edit: Candidate): number => Number(this.found.some((other) => isSameEdit(edit, other)));
    const candidates = candidatesFor(work, suspects, failure).sort((a, b) => wasFound(b) - wasFound(a));
    const findings = await this.tryEach(
      [],
      trials.areSlow ? candidates.slice(0, MOST_IF_SLOW) : candidates,
      goal,
    );
    // What is missing from an empty method is the mistake. An edit elsewhere that half makes up for it is a second one.
    if (findings.whole.length === 0 && suspects[0]?.statement.kind === 'empty method') return undefined;
    const repair = await this.bestOf(findings, goal);
    const chosen =
      repair?.isWhole || (repair?.isProven && !repair.edit.hidesCrash) || !goal.crash
        ? repair
        : ((await this.goOnFrom(findings.moved, suspects, goal, repair?.worth ?? 0)) ?? repair);
    if (chosen?.isProven) this.found.push(chosen.edit);
    const rivals = findings.partial.flatMap(({ edits }) => (goal.crash && !edits[0].hidesCrash ? edits : []));
    return chosen && { ...chosen, rivals, worth: chosen.worth + (hidden.length > others.length ? 0.01 : 0) };
  }

  /** The first of some edits with which a run passes in full. */
  async firstToPass(edits: readonly Candidate[] = [], run: Run): Promise<Candidate | undefined> {
    for (const edit of edits.slice(0, MOST_RIVALS)) {
      if ((await this.trials.whole([edit], run)).state === 'passed') return edit;
    }
    return undefined;
  }

  private async tryEach(
    earlier: readonly Candidate[],
    candidates: readonly Candidate[],
    goal: Goal,
  ): Promise<Findings> {
    const { trials } = this;
    const findings: Findings = { whole: [], partial: [], moved: [], evident: [] };
    let [until, mostPassed] = [goal.until, 0];
    const isWorthTrying = (candidate: Candidate): boolean => {
      const found = findings.whole.at(0)?.at(-1);
      return found ? isLikelier(candidate, found) : !candidate.hidesCrash || goal.crash !== undefined;
    };
    for (const candidate of oddOnesLast(candidates, isWorthTrying)) {
      if (trials.cost > until) break;
      const edits = [...earlier, candidate];
      const tried = await trials.run(edits, goal.first);
      const { state, failures } = tried;
      const crash = failures[0]?.crash;
      if (candidate.ends && !ranOut(crash)) findings.evident.push({ edits, progress: progressOf(tried) });
      if (crash && !isUnwritten(crash)) {
        const hasMoved =
          crash.kind === 'threw' &&
          goal.crash &&
          (!samePlace(crash.place, goal.crash.place) || crash.text !== goal.crash.text);
        if (hasMoved && crash.place) findings.moved.push({ edits, crash });
      } else if (state === 'passed' || goal.crash) {
        const passed = state === 'passed' ? await this.passedCount(edits, goal) : 0;
        if (passed < goal.runs.length) {
          // The other criteria that fail may have mistakes of their own, which no one edit puts right.
          if (passed > mostPassed && (await this.isProven(edits, goal))) {
            mostPassed = passed;
            until = Math.min(
              goal.until,
              trials.cost + (goal.isBlocking ? AFTER_A_FIND.toUnblock : AFTER_A_FIND.otherwise),
            );
          }
          if (passed >= 1 || goal.crash) {
            findings.partial.push({ edits, passed: passed + Number(state === 'passed') / 100 });
          }
        } else if (
          await this.checks.keepsWhatPassed(
            edits,
            goal.runs.map(({ criterion }) => criterion.id),
          )
        ) {
          findings.whole.unshift(edits);
          if (!candidate.hidesCrash) until = Math.min(until, trials.cost + AFTER_A_FIND.ifWhole);
        }
      }
    }
    return findings;
  }

  private async isProven(edits: Candidate[], { runs: [run], first, crash }: Goal): Promise<boolean> {
    const { checks } = this;
    return (
      (!crash ||
        ((await checks.thatRunAsMuch([{ edits }], first)).length > 0 && (await checks.passes(edits, run)))) &&
      checks.keepsWhatPassed(edits, [run.criterion.id])
    );
  }

  /** How many of the goal's criteria pass: a whole number if all do. It ends early where that is sure not to be all. */
  private async passedCount(edits: readonly Candidate[], { runs, crash }: Goal): Promise<number> {
    let count = 0;
    for (const run of runs) {
      if (await this.checks.passesKnown(edits, run)) count++;
      else if (run === runs[0] && !crash) return 0;
    }
    if (count < runs.length) return crash || (await this.checks.passes(edits, runs[0])) ? count : 0;
    for (const [index, run] of runs.entries()) {
      if (!(await this.checks.passes(edits, run))) return index === 0 && !crash ? 0 : runs.length - 0.5;
    }
    return count;
  }

  /** The edit that puts everything right, or else the one that gets furthest. */
  private async bestOf(
    { whole, partial, evident }: Findings,
    goal: Goal,
  ): Promise<(Repair & { edits: Candidate[] }) | undefined> {
    if (whole.length > 0) {
      return { ...(await this.rated(whole[0], goal)), edits: whole[0], isWhole: true, isProven: true };
    }
    const sorted = partial.toSorted(
      (a, b) => Math.floor(b.passed) - Math.floor(a.passed) || a.edits[0].rarity - b.edits[0].rarity,
    );
    const sound = (
      goal.crash ? await this.checks.thatRunAsMuch(sorted, goal.first, MOST_COMPARED) : sorted
    ).map(({ edits }) => edits);
    const { id } = goal.runs[0].criterion;
    const ranked: (Repair & { edits: Candidate[] })[] = [];
    for (const edits of [...new Set([...sound, ...sorted.map((each) => each.edits)])].slice(
      0,
      MOST_COMPARED,
    )) {
      const rated = { ...(await this.rated(edits, goal)), edits, isWhole: false };
      const { rarity, isAddition, hidesCrash } = rated.edit;
      if (rated.passes.length > 0) {
        ranked.push({ ...rated, isProven: sound.includes(edits) && rated.passes.includes(id) });
      } else if (goal.isBlocking && sound.includes(edits) && !hidesCrash) {
        // A second mistake may keep every test from passing. With the crash gone, the work can at least be judged.
        ranked.push({ ...rated, isProven: false, worth: (4 - rarity - (isAddition ? 0.5 : 0)) / 100 });
      }
    }
    const [plain] = goal.isBlocking ? evident.toSorted((a, b) => b.progress - a.progress) : [];
    if (plain) {
      ranked.push({
        edits: plain.edits,
        edit: plain.edits[0],
        passes: [],
        isWhole: false,
        isProven: false,
        worth: 0.5,
      });
    }
    const kept: typeof ranked = [];
    for (const [index, repair] of ranked.sort((a, b) => b.worth - a.worth).entries()) {
      const isWanted = kept.every(
        ({ passes, edit }) =>
          passes.length === repair.passes.length &&
          !samePlace(edit.statement?.within, repair.edit.statement?.within),
      );
      if (kept.length === MOST_EQUALS || (kept.length === 0 && index === MOST_EQUALS)) break;
      if (isWanted && (await this.checks.keepsWhatPassed(repair.edits, [id, ...repair.passes]))) {
        kept.push(repair);
      }
    }
    return kept[0] && { ...kept[0], equals: kept.slice(1) };
  }

  private async rated(
    edits: readonly Candidate[],
    { runs }: Goal,
  ): Promise<Pick<Repair, 'edit' | 'passes' | 'worth'>> {
    const [passes, edit] = [[] as string[], edits[0]];
    let worth = edit.hidesCrash ? -0.001 : 0;
    for (const run of runs) {
      const again = await this.trials.whole(edits, run);
      if (again.state === 'passed') passes.push(run.criterion.id);
      worth += progressOf(again);
    }
    return { edit, passes, worth };
  }

  /** An edit that moves a crash on is kept, if a further edit from there then does better than any single one. */
  private async goOnFrom(
    moved: Findings['moved'],
    suspects: readonly Suspect[],
    goal: Goal,
    toBeat: number,
  ): Promise<Repair | undefined> {
    const { trials } = this;
    if (moved.length === 0 || goal.runs.length === 1) return undefined;
    const further = await this.checks.thatRunAsMuch(moved, goal.first);
    for (const { edits, crash } of further.sort((a, b) => b.lines - a.lines).slice(0, MOST_FOLLOWED)) {
      const next = { ...goal, crash, until: trials.cost + BUDGET.toFindLine };
      const repair = await this.bestOf(
        await this.tryEach(edits, candidatesNear(this.work, crash, suspects), next),
        next,
      );
      if (!repair?.passes.length || repair.worth <= toBeat) continue;
      // The first edit may have had no part in it.
      const alone = await this.bestOf(
        await this.tryEach([], repair.edits.slice(1), { ...goal, until: Infinity }),
        goal,
      );
      return alone && alone.worth >= repair.worth
        ? alone
        : { ...repair, isWhole: false, needsMore: true, passes: [], equals: [] };
    }
    return undefined;
  }
}

/** 1 for a run that passes. For another it is less, by how many tests and inputs came before the failure. */
function progressOf({ state, failures: [failure] }: Run): number {
  if (state === 'passed' || !failure) return Number(state === 'passed');
  const distance = (failure.test ?? 0) * 20 + (failure.focus?.run ?? 0) + (failure.crash ? 0 : 1);
  return (distance / (distance + 20)) * 0.8;
}

/** Of two edits that both repair, the commoner slip in the same method is taken, and any edit before one that only hides a crash. */
function isLikelier(one: Candidate, other: Candidate): boolean {
  if (other.hidesCrash) return !one.hidesCrash;
  return (
    other.rarity >= 1 &&
    one.rarity <= other.rarity - 1 &&
    samePlace(one.statement?.within, other.statement?.within)
  );
}

/** An edit that makes the code look wrong is seldom the repair, though it may well make a test pass. */
function* oddOnesLast(
  candidates: readonly Candidate[],
  isWanted: (candidate: Candidate) => boolean,
): Generator<Candidate> {
  const odd: Candidate[] = [];
  for (const candidate of candidates) {
    if (!isWanted(candidate)) continue;
    if (oddityChange(candidate) > 0 && candidate.changes.some(({ text }) => text !== ';')) {
      odd.push(candidate);
    } else yield candidate;
  }
  for (const candidate of odd) if (isWanted(candidate)) yield candidate;
}
