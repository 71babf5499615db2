// Says what an edit does to the program: which criteria pass with it, and whether anything gets worse.
import { once } from '../../once';
import { lineKey } from '../compile/places';
import type { Candidate } from '../locate/found-edit';
import { type Crash, holds, type Run, type Verdicts } from '../verdict';
import type { Work } from '../work';
import { type Trial, trialOf, type Trials, wholeTrialOf } from './trials';

/** To see which lines an edit runs is slow. */
const MOST_TRACED = 30;

export class EditChecks {
  /** By criterion, the inputs that have failed on some edit. They are tried before the whole criterion is. */
  private readonly known = new Map<string, Trial[]>();
  /** What each of those cost when it was last tried. The cheapest goes first. */
  private readonly costs = new Map<Trial, number>();
  private readonly linesUnedited = once((trial: Trial) => this.trials.linesRun([], trial));

  constructor(
    private readonly work: Work,
    private readonly verdicts: Verdicts,
    readonly trials: Trials,
  ) {}

  /** Whether a criterion passes on the inputs that are known to be hard. It is far quicker than `passes`. */
  async passesKnown(edits: readonly Candidate[], run: Run): Promise<boolean> {
    const { id } = run.criterion;
    if (!this.known.has(id)) {
      this.known.set(
        id,
        run.failures.slice(0, 1).map((failure) => trialOf(run, failure)),
      );
    }
    const costOf = (trial: Trial): number => this.costs.get(trial) ?? 0;
    for (const trial of this.known.get(id)?.toSorted((a, b) => costOf(a) - costOf(b)) ?? []) {
      const before = this.trials.cost;
      const again = await this.trials.patiently(edits, trial);
      this.costs.set(trial, this.trials.cost - before);
      if (!isAsGoodAsItCanBe(again)) return false;
    }
    return true;
  }

  async passes(edits: readonly Candidate[], run: Run): Promise<boolean> {
    const again = await this.trials.whole(edits, run);
    if (isAsGoodAsItCanBe(again)) return true;
    const { id } = run.criterion;
    this.known.set(
      id,
      [
        ...again.failures.slice(0, 1).map((failure) => trialOf(run, failure)),
        ...(this.known.get(id) ?? []),
      ].slice(0, 3),
    );
    return false;
  }

  /** @param repaired The criteria that the edits are meant to put right. */
  async keepsWhatPassed(edits: readonly Candidate[], repaired: readonly string[]): Promise<boolean> {
    const { settings, compilation } = this.work;
    const verdicts = settings.criteria
      .filter(({ files, isAsHandedIn, isDesign }) => files && !isAsHandedIn && !isDesign)
      .flatMap(({ id }) => this.verdicts.get(id) ?? []);
    const leavesMistake =
      compilation.problems.length + compilation.brokenSignatures.length > 0 ||
      verdicts.some((each) => !holds(each) && !repaired.includes(each.run?.criterion.id ?? ''));
    const kept = verdicts.flatMap(({ status, run }) =>
      status === 'pass' && run?.state === 'passed' ? [run] : [],
    );
    // With all repaired, no excuse is needed. Until then, one that copies a mistake may no longer fit, and can show only a crash.
    for (const run of kept.filter(({ substitution }) => substitution)) {
      const substitution =
        (leavesMistake || run.substitution?.isLasting) &&
        !(await this.passesUnedited({ ...run, substitution: undefined }))
          ? run.substitution
          : undefined;
      const mustPass = !substitution?.copies?.some((id) => repaired.includes(id));
      const { failures } = await (mustPass
        ? this.trials.whole(edits, { ...run, substitution })
        : this.trials.run(edits, { ...wholeTrialOf(run), substitution, tests: [0] }));
      if (failures.some(({ crash }) => crash && !isUnwritten(crash))) return false;
      const goesWrong = mustPass && failures.some(({ crash }) => !crash);
      if (goesWrong && (!substitution || (await this.passesUnedited(run)))) return false;
    }
    // What fails anyway can still get worse.
    for (const { status, run, failure, crash } of verdicts) {
      if (status !== 'fail' || !run || !failure || crash || repaired.includes(run.criterion.id)) continue;
      const { failures } = await this.trials.run(edits, trialOf(run, failure));
      if (failures[0]?.crash?.kind === 'threw') return false;
    }
    for (const run of kept.filter(({ substitution }) => !substitution)) {
      if (!(await this.passes(edits, run))) return false;
    }
    return true;
  }

  /** An earlier repair may have put right what an excuse goes round, or what it copies. */
  private async passesUnedited(run: Run): Promise<boolean> {
    const { cost } = this.trials;
    const { state } = await this.trials.whole([], run);
    // That is asked once for each criterion, and is no part of the search.
    this.trials.cost = cost;
    return state === 'passed';
  }

  /**
   * Leaves out the edits that end a crash only by keeping some code from running, as by emptying a loop.
   * @returns Each of the others, with the number of lines that run, up to `most` of them.
   */
  async thatRunAsMuch<Each extends { edits: Candidate[] }>(
    all: readonly Each[],
    trial: Trial,
    most = Infinity,
  ): Promise<(Each & { lines: number })[]> {
    const throwing = this.work.compilation.statements().filter(({ text }) => /\bthrow\b/.test(text));
    const before = (all.length > 0 ? [...(await this.linesUnedited(trial))] : []).filter(
      (line) => !throwing.some((each) => line === lineKey(each)),
    );
    const kept = [];
    for (const each of all.slice(0, MOST_TRACED)) {
      const lines = await this.trials.linesRun(each.edits, trial);
      if (before.every((line) => lines.has(line))) kept.push({ ...each, lines: lines.size });
      if (kept.length === most) break;
    }
    return kept;
  }
}

/** What is not written yet says nothing of an edit. */
export function isUnwritten({ kind }: Crash): boolean {
  return kind === 'stub' || kind === 'missing';
}

function isAsGoodAsItCanBe({ state, failures: [failure] }: Run): boolean {
  return state === 'passed' || (failure?.crash !== undefined && isUnwritten(failure.crash));
}
