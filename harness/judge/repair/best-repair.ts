// Chooses among the edits that a search has found.
import { samePlace } from '../compile/places';
import type { Candidate } from '../locate/found-edit';
import type { Crash, Run } from '../verdict';
import type { EditChecks } from './edit-checks';
import { oddityChange } from './plausibility';
import type { Trial } from './trials';

/** How many edits that leave something wrong are compared in full. */
const MOST_COMPARED = 10;
/** How many edits, each in another method, are kept when the same criteria pass with each. */
const MOST_EQUALS = 3;
/** An edit that ends an oddity is worth less than a criterion that passes, and more than a crash that is only gone. */
const WORTH_IF_EVIDENT = 0.5;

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

export interface Goal {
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
export interface Findings {
  readonly whole: Candidate[][];
  readonly partial: { edits: Candidate[]; passed: number }[];
  readonly moved: { edits: Candidate[]; crash: Crash }[];
  /** Those that put right what is wrong on its face, whatever the test then does. */
  readonly evident: { edits: Candidate[]; progress: number }[];
}

/** A repair with the edits that it was tried with, of which its own is the first. */
type Rated = Repair & { readonly edits: Candidate[] };

/** The edit that puts everything right, or else the one that gets furthest. */
export async function bestOf(findings: Findings, goal: Goal, checks: EditChecks): Promise<Rated | undefined> {
  const [whole] = findings.whole as (Candidate[] | undefined)[];
  if (whole) return { ...(await rated(whole, goal, checks)), isWhole: true, isProven: true };
  const kept: Rated[] = [];
  for (const [index, repair] of (await ranked(findings, goal, checks)).entries()) {
    if (kept.length === MOST_EQUALS || (kept.length === 0 && index === MOST_EQUALS)) break;
    const isEqualElsewhere = ({ passes, edit }: Rated): boolean =>
      passes.length === repair.passes.length &&
      !samePlace(edit.statement?.within, repair.edit.statement?.within);
    const repaired = [goal.runs[0].criterion.id, ...repair.passes];
    if (kept.every(isEqualElsewhere) && (await checks.keepsWhatPassed(repair.edits, repaired))) {
      kept.push(repair);
    }
  }
  return kept[0] && { ...kept[0], equals: kept.slice(1) };
}

/** The edits that leave something wrong, the most worth first. */
async function ranked({ partial, evident }: Findings, goal: Goal, checks: EditChecks): Promise<Rated[]> {
  // A statement that is added may only do over again what a slip has spoilt.
  const rarityOf = ([{ rarity, isAddition }]: Candidate[]): number => rarity + (isAddition ? 0.25 : 0);
  const sorted = partial.toSorted(
    (a, b) => Math.floor(b.passed) - Math.floor(a.passed) || rarityOf(a.edits) - rarityOf(b.edits),
  );
  const sound = (goal.crash ? await checks.thatRunAsMuch(sorted, goal.first, MOST_COMPARED) : sorted).map(
    ({ edits }) => edits,
  );
  const compared = [...new Set([...sound, ...sorted.map(({ edits }) => edits)])].slice(0, MOST_COMPARED);
  const all: Rated[] = [];
  for (const edits of compared) {
    const repair = await rated(edits, goal, checks);
    const { rarity, isAddition, hidesCrash } = repair.edit;
    if (repair.passes.length > 0) {
      all.push({
        ...repair,
        isProven: sound.includes(edits) && repair.passes.includes(goal.runs[0].criterion.id),
      });
    } else if (goal.isBlocking && sound.includes(edits) && !hidesCrash && oddityChange(repair.edit) <= 0) {
      // A second mistake may keep every test from passing. With the crash gone, the work can at least be judged.
      all.push({ ...repair, worth: (4 - rarity - (isAddition ? 0.5 : 0)) / 100 });
    }
  }
  const [furthest] = goal.isBlocking ? evident.toSorted((a, b) => b.progress - a.progress) : [];
  if (furthest) all.push(unproven(furthest.edits, [], WORTH_IF_EVIDENT));
  return all.sort((a, b) => b.worth - a.worth);
}

async function rated(edits: Candidate[], { runs }: Goal, { trials }: EditChecks): Promise<Rated> {
  const passes: string[] = [];
  let worth = edits[0].hidesCrash ? -0.001 : 0;
  for (const run of runs) {
    const again = await trials.whole(edits, run);
    if (again.state === 'passed') passes.push(run.criterion.id);
    worth += progressOf(again);
  }
  return unproven(edits, passes, worth);
}

function unproven(edits: Candidate[], passes: readonly string[], worth: number): Rated {
  return { edits, edit: edits[0], passes, worth, isWhole: false, isProven: false };
}

/** 1 for a run that passes. For another it is less, by how many tests and inputs came before the failure. */
export function progressOf({ state, failures: [failure] }: Run): number {
  if (state === 'passed' || !failure) return Number(state === 'passed');
  const distance = (failure.test ?? 0) * 20 + (failure.focus?.run ?? 0) + (failure.crash ? 0 : 1);
  return (distance / (distance + 20)) * 0.8;
}
