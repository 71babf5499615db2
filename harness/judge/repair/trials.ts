// Runs the rubric's own tests on edited programs, in one engine and on a small budget.
import type { Criterion } from '../../assignment/assignment';
import { lineKey, type Place } from '../compile/places';
import type { Module } from '../compile/program';
import { link, withoutProbes } from '../compile/script';
import type { Candidate } from '../locate/found-edit';
import { STEPS, Usage } from '../tests/limits';
import { statementsRunBy } from '../tests/run-record';
import { type Failure, ranOut, type Run } from '../verdict';
import type { RunSettings, Work } from '../work';
import { withEdits } from './candidates';

/** One criterion's tests, or just one test on one input. */
export interface Trial extends Pick<RunSettings, 'tests' | 'focus' | 'substitution'> {
  readonly criterion: Criterion;
  readonly steps: number;
  readonly inspects?: boolean;
}

/** Many edits make a loop endless, so a trial is stopped soon. */
const TRIAL_STEPS = { onOneInput: 60_000, ofOneTest: 600_000, ofACriterion: 1_500_000 };
/** A criterion's trial that is stopped is made again with this many times the steps, up to what the criterion allows. */
const FACTOR_IF_SLOW = 10;
/** What bringing in an edit and loading the files cost besides the steps that they take, and a memory that has been filled. */
const COST = { ofATrial: 20_000, ofFullMemory: 2_000_000 };

/** The one test, and the one input, of a failure. */
export function trialOf(
  { criterion, substitution }: Run,
  { test, after = [], focus, hasInspected }: Failure,
): Trial {
  const isAlone = focus && after.length === 0;
  const steps =
    isAlone && focus.input
      ? TRIAL_STEPS.onOneInput + 300 * JSON.stringify(focus.input).length
      : TRIAL_STEPS.ofOneTest;
  return {
    criterion,
    substitution,
    inspects: hasInspected,
    tests: test === undefined ? undefined : [...after, test],
    focus: isAlone ? focus : undefined,
    steps: test === undefined ? TRIAL_STEPS.ofACriterion : steps,
  };
}

export function wholeTrialOf({ criterion, substitution }: Run): Trial {
  return {
    criterion,
    substitution,
    steps:
      criterion.steps && criterion.steps > STEPS.usual ? criterion.steps / 100 : TRIAL_STEPS.ofACriterion,
  };
}

export class Trials {
  /** All that the trials have cost, in steps. */
  cost = 0;
  private hasWaitedInVain = false;
  private readonly usage = new Usage();
  private readonly wholeRuns = new Map<string, Run>();
  private linked?: { edits: readonly Candidate[]; modules: readonly Module[]; hasProbes: boolean };

  constructor(private readonly work: Work) {}

  get areSlow(): boolean {
    return this.usage.hasHung;
  }

  /**
   * An advisor's substitution may copy the program's other mistakes. The edit may have repaired those too, so a trial
   * that fails with it is made again without.
   */
  async run(edits: readonly Candidate[], trial: Trial): Promise<Run> {
    const run = await this.once(edits, trial);
    const mayMisfit = run.state === 'skipped' || trial.substitution?.copies?.length;
    if (run.state === 'passed' || !trial.substitution || !mayMisfit || ranOut(run.failures[0]?.crash)) {
      return run;
    }
    const plain = await this.once(edits, { ...trial, substitution: undefined });
    const getsFurther = run.failures[0]?.crash && !plain.failures[0]?.crash;
    return plain.state === 'passed' || run.state === 'skipped' || getsFurther ? plain : run;
  }

  /** All of a criterion's tests. Several checks ask for the same, so it is run only once. */
  async whole(edits: readonly Candidate[], run: Run): Promise<Run> {
    const key = JSON.stringify([
      run.criterion.id,
      run.substitution,
      edits.map(({ place, changes }) => [place, changes]),
    ]);
    if (!this.wholeRuns.has(key)) this.wholeRuns.set(key, await this.patiently(edits, wholeTrialOf(run)));
    return this.wholeRuns.get(key) as Run;
  }

  /** A program may be right and slow. So a trial that is stopped gets more steps, until one is stopped even then. */
  async patiently(edits: readonly Candidate[], trial: Trial): Promise<Run> {
    const isStopped = ({ failures }: Run): boolean => failures[0]?.crash?.kind === 'endless';
    const run = await this.run(edits, trial);
    if (!isStopped(run) || this.areSlow || this.hasWaitedInVain) return run;
    const [cost, steps] = [
      this.cost,
      Math.min(trial.steps * FACTOR_IF_SLOW, trial.criterion.steps ?? STEPS.usual),
    ];
    const again = await this.run(edits, { ...trial, steps });
    this.hasWaitedInVain = isStopped(again);
    // That happens only once, and must not use up the search.
    if (this.hasWaitedInVain) this.cost = cost;
    return again;
  }

  /** The lines that a trial runs, as far as it gets. */
  async linesRun(edits: readonly Candidate[], { criterion, steps, ...trial }: Trial): Promise<Set<string>> {
    const linked = link(withEdits(this.work.compilation.scripts, edits), true);
    const { outcomes } = await this.work.outcomeOf(criterion, {
      ...trial,
      linked,
      usage: this.usage,
      steps: steps * 3,
      records: true,
      shrinks: false,
      endsAtFault: true,
    });
    const numbers = outcomes.flatMap(statementsRunBy);
    return new Set(numbers.map((number) => lineKey(linked.program.statements[number])));
  }

  private async once(edits: readonly Candidate[], { criterion, ...trial }: Trial): Promise<Run> {
    const { usage, work } = this;
    // A test that inspects the program needs the probes, which are slow to put in.
    const hasProbes =
      trial.substitution?.inspects === true ||
      (work.testsOf(criterion).inspects && (!trial.tests || trial.inspects === true));
    if (this.linked?.edits !== edits || (hasProbes && !this.linked.hasProbes)) {
      const scripts = withEdits(work.compilation.scripts, edits);
      const modules = hasProbes
        ? link(scripts).program.modules
        : scripts.map((script, index) =>
            script === work.compilation.scripts[index] ? work.plainModules()[index] : withoutProbes(script),
          );
      this.linked = { edits, modules, hasProbes };
      if (hasProbes) this.cost += COST.ofATrial * 3;
    }
    const linked = {
      program: { modules: this.linked.modules, loops: [], statements: [] },
      locate: placesInJavaScript,
    };
    const before = usage.steps;
    const run = await work.run(criterion, {
      linked,
      usage,
      isTrial: true,
      endsAtFailure: true,
      ...trial,
    });
    this.cost +=
      usage.steps -
      before +
      (run.failures[0]?.crash?.kind === 'out-of-memory' ? COST.ofFullMemory : COST.ofATrial);
    return run;
  }
}

/** An edit keeps every line of the JavaScript at its number, so these tell whether a crash has moved. */
function placesInJavaScript(stack: string): Place[] {
  return [...stack.matchAll(/student\/([^\n:]+):(\d+)/g)].map(([, file, line]) => ({
    file,
    line: -Number(line),
  }));
}
