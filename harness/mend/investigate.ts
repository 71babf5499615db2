// For each failure: traces its case, ranks the statements, and searches for an edit that puts it right.
import type { Assignment } from '../../spec/assignment/assignment';
import { couldRegain, hiddenBy } from '../../spec/charge/mend';
import type { Verdict, Verdicts } from '../../spec/charge/verdict';
import { looksMiswired } from '../../spec/locate/links';
import type { QuickTrial } from '../../spec/locate/quick-trials';
import { suspectsFor, type Failing, type Suspect } from '../../spec/locate/suspects';
import type { Submission } from '../../spec/observe/submission';
import type { Compilation } from '../compile/compile';
import { candidatesFor } from './candidates';
import { search, type Found } from './search';
import { TrialRunner } from './trial-runner';

/** The runs that a search may take: where criteria are blocked, where several fail, and where it could only find the line. */
const RUNS = { toUnblock: 2500, toJoin: 1000, toFindLine: 350 };

interface Failure {
  readonly id: string;
  readonly verdict: Verdict;
  readonly trials: readonly QuickTrial[];
  readonly hasRightLinks?: boolean;
}

interface Work {
  readonly assignment: Assignment;
  readonly compilation: Compilation;
  readonly submission: Submission;
  readonly verdicts: Verdicts;
  readonly mayMend: boolean;
  readonly canRun: boolean;
}

export interface Investigated {
  readonly failing: Failing;
  readonly suspects: readonly Suspect[];
  readonly found?: Found;
}

/** An edit that may give some criteria their points back, with the failure that it is for. */
export type Mending = Found & { readonly root: string };

export async function investigate(
  failures: readonly Failure[],
  { assignment, compilation, submission, verdicts, mayMend, canRun }: Work,
): Promise<{ all: Investigated[]; mend?: Mending }> {
  const runner = new TrialRunner(assignment, compilation);
  const program = { compilation, cellClass: assignment.classes.cell };
  const isMiswired = (): boolean => looksMiswired(submission.runBy(runner.sandbox));
  const all: Investigated[] = [];
  let mend: Mending | undefined;
  for (const { id, verdict, trials, hasRightLinks } of failures) {
    const scenario =
      verdict.scenario ?? trials.find(({ about }) => (about as readonly string[]).includes(id))?.scenario;
    const trace = scenario ? await runner.sandbox.guard(() => runner.trace(scenario)) : new Map();
    const failing: Failing = { id, finding: verdict, trace, hasRightLinks };
    const suspects = suspectsFor(compilation.statements(), failing);
    const hides = hiddenBy(id, verdicts).length > 0;
    const others = failures.map((other) => other.id).filter((other) => couldRegain(id, other, verdicts));
    const wantsAll = mayMend && mend?.share !== 1 && (hides || others.length > 0);
    const runs = wantsAll ? (hides ? RUNS.toUnblock : RUNS.toJoin) : RUNS.toFindLine;
    // No small edit undoes sharing, and one that seems to has only hidden it from the failing case.
    const found =
      canRun && verdict.diagnosis !== 'static-state'
        ? await search(runner, [...(mend ? [mend.candidate] : []), ...candidatesFor(program, suspects)], {
            id,
            scenario: verdict.scenario,
            trials,
            runs,
            wantsAll,
            isMiswired,
          })
        : undefined;
    all.push({ failing, suspects, found });
    const regains = hides || found?.gained.some(({ about }) => about.some((each) => others.includes(each)));
    if (found && wantsAll && regains && found.share > (mend?.share ?? 0)) mend = { ...found, root: id };
  }
  runner.sandbox.close();
  return { all, mend: mend ?? (mayMend ? mendOfShape(all, verdicts) : undefined) };
}

/** Shared rows also give the board a wrong shape, which no trial shows, so its edit is found for another criterion. */
function mendOfShape(all: readonly Investigated[], verdicts: Verdicts): Mending | undefined {
  const root = 'size-constructor';
  const { found } =
    all.find((each) => each.failing.finding.diagnosis === 'shared-cells' && each.found?.share === 1) ?? {};
  return found && hiddenBy(root, verdicts).length > 0 ? { ...found, root } : undefined;
}
