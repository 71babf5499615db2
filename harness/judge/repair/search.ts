// Tries small edits on a failing test. The order and the budget are fixed, so the result is the same everywhere.
import type { Suspect } from '../advisor';
import { samePlace } from '../compile/places';
import type { Candidate } from '../locate/found-edit';
import { ranOut, type Run, type Verdict, type Verdicts } from '../verdict';
import type { Work } from '../work';
import { bestOf, type Findings, type Goal, progressOf, type Repair } from './best-repair';
import { candidatesFor, candidatesNear, isLikelier, isSameEdit, oddOnesLast } from './candidates';
import { EditChecks, isUnwritten } from './edit-checks';
import { alsoInTheCopy } from './pasted-twice';
import { trialOf, Trials } from './trials';

/** The steps that a search may take: where criteria are blocked, where several fail, and where it is only for the line. */
const BUDGET = { toUnblock: 26e6, toJoin: 9e6, toFindLine: 6e6, toConfirmLine: 2.5e6 };
/** A suspect that weighs this much more than all on other lines is very likely the line already. */
const CLEAR_LEAD = 6;
/** The steps for which it goes on after its best find so far. */
const AFTER_A_FIND = { ifWhole: 0.6e6, toUnblock: 8e6, otherwise: 1.5e6 };
/** How many edits are tried on code that, even in a trial, has to be stopped by the clock or fills the memory. */
const MOST_IF_SLOW = 12;
const MOST_RIVALS = 40;
/** From how many of the edits that move a crash on the search goes on. */
const MOST_FOLLOWED = 3;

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
    const repair = await bestOf(findings, goal, this.checks);
    // Without its stub, a method that does nothing passes any test that it changes nothing. So one pass proves no work.
    const showsWork = repair && (repair.isProven || repair.passes.length > 1);
    if (goal.crash?.kind === 'stub' && !showsWork) return undefined;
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
    for (const single of oddOnesLast(candidates, isWorthTrying)) {
      if (trials.cost > until) break;
      let [candidate, edits] = [single, [...earlier, single]];
      const tried = await trials.run(edits, goal.first);
      const { state, failures } = tried;
      const twice = state === 'passed' && alsoInTheCopy(single);
      if (twice && !(await this.checks.passes(edits, goal.runs[0]))) {
        [candidate, edits] = [twice, [...earlier, twice]];
      }
      const crash = failures[0]?.crash;
      if (candidate.ends && !ranOut(crash)) findings.evident.push({ edits, progress: progressOf(tried) });
      if (crash && !isUnwritten(crash)) {
        // Two mistakes may crash alike on one line. An edit that ends an oddity is progress all the same.
        const hasMoved =
          crash.kind === 'threw' &&
          goal.crash &&
          (!samePlace(crash.place, goal.crash.place) || crash.text !== goal.crash.text || candidate.ends);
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
      const repair = await bestOf(
        await this.tryEach(edits, candidatesNear(this.work, crash, suspects), next),
        next,
        this.checks,
      );
      if (!repair?.passes.length || repair.worth <= toBeat) continue;
      // The first edit may have had no part in it.
      const alone = await bestOf(
        await this.tryEach([], repair.edits.slice(1), { ...goal, until: Infinity }),
        goal,
        this.checks,
      );
      return alone && alone.worth >= repair.worth
        ? alone
        : { ...repair, isWhole: false, needsMore: true, passes: [], equals: [] };
    }
    return undefined;
  }
}
