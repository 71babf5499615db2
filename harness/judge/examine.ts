import type { Assignment } from '../../spec/assignment/assignment';
import { couldRegain, hiddenBy } from '../../spec/charge/mend';
import { DESIGN } from '../../spec/charge/tables';
import type { Verdict, Verdicts } from '../../spec/charge/verdict';
import { area } from '../../spec/life/board';
import { hasRightLinks } from '../../spec/locate/links';
import { pointersFor, pointersInSource } from '../../spec/locate/pointers';
import { quickTrials } from '../../spec/locate/quick-trials';
import { suspectsFor, type Failing } from '../../spec/locate/suspects';
import { callsOf } from '../../spec/observe/scenario';
import type { Subject } from '../../spec/observe/subject';
import type { Compilation } from '../compile/compile';
import { candidatesFor } from '../mend/candidates';
import { search, type Found } from '../mend/search';
import { TrialRunner } from '../mend/trial-runner';
import { sandboxFor } from '../sandbox/sandbox';
import { runSuite } from './suites';

/** The runs that a search may take: where criteria are blocked, where several fail, and where it could only find the line. */
const RUNS = { toUnblock: 2500, toJoin: 1000, toFindLine: 350 };

export interface Examination {
  readonly verdicts: Verdicts;
  /** An edit that may give some criteria their points back, with the failure that it was sought for. */
  readonly mend?: Found & { readonly root: string };
}

/** Judges one program as it is, and finds the lines of each failure that follows from no other. */
export async function examine(
  assignment: Assignment,
  compilation: Compilation,
  seed: number,
  mayMend: boolean,
): Promise<Examination> {
  const sandbox = sandboxFor(assignment, compilation);
  const { verdicts: charged, submission } = await runSuite(assignment, sandbox, seed);
  const verdicts = new Map(charged);
  const shown = [...charged].filter(([, { status }]) => status === 'fail' || status === 'review');
  for (const [id, verdict] of shown) {
    const places = verdict.followsFrom
      ? verdict.places
      : pointersInSource(id, { finding: verdict }, compilation.outline, assignment.classes.board);
    verdicts.set(id, { ...verdict, places, output: await printedIn(sandbox, verdict) });
  }
  const canRun = !compilation.problems.some(({ kind }) => kind === 'syntax' || kind === 'missing');
  const isSearched = ([id, verdict]: [string, Verdict]): boolean =>
    id === 'compiles'
      ? mayMend && canRun && hiddenBy(id, charged).length > 0
      : verdict.status === 'fail' &&
        !verdict.followsFrom &&
        !verdict.isUnwritten &&
        ![...DESIGN, 'signatures'].includes(id);
  // Code that only the clock can stop is too slow to run again and again.
  const roots = sandbox.hasHung ? [] : shown.filter(isSearched);
  const seen = await sandbox.guard(() =>
    roots.map(([id, verdict]) => ({
      trials: quickTrials(submission, id),
      links: hasRightLinks(submission, verdict),
    })),
  );
  sandbox.close();
  if (roots.length === 0) return { verdicts };

  const runner = new TrialRunner(assignment, compilation);
  const program = { compilation, cellClass: assignment.classes.cell };
  let mend: Examination['mend'];
  for (const [index, [id, verdict]] of roots.entries()) {
    const { trials, links } = seen[index];
    const scenario =
      verdict.scenario ?? trials.find(({ about }) => (about as readonly string[]).includes(id))?.scenario;
    const trace = scenario ? await runner.sandbox.guard(() => runner.trace(scenario)) : new Map();
    const failing: Failing = { id, finding: verdict, trace, hasRightLinks: links };
    const suspects = suspectsFor(compilation.statements(), failing);
    const hides = hiddenBy(id, charged).length > 0;
    const others = roots.filter(([other]) => couldRegain(id, other, charged)).map(([other]) => other);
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
          })
        : undefined;
    if (
      found &&
      wantsAll &&
      found.share > (mend?.share ?? 0) &&
      (hides || found.gained.some(({ about }) => about.some((each) => others.includes(each))))
    ) {
      mend = { ...found, root: id };
    }
    // Shared rows also give the board a wrong shape, which no trial shows, so the edit is found for another criterion.
    const misshapen = roots.find(
      ([other]) => other === 'size-constructor' && hiddenBy(other, charged).length > 0,
    );
    if (mayMend && !mend && misshapen && found?.share === 1 && verdict.diagnosis === 'shared-cells') {
      const [root] = misshapen;
      mend = { ...found, root };
      verdicts.set(root, {
        ...(verdicts.get(root) as Verdict),
        places: pointersFor(failing, suspects, found.candidate.place),
      });
    }
    if (id === 'compiles') continue;
    const confirmed =
      found?.isMended && (!verdict.crash || found.share > 0.5)
        ? { ...found.candidate.place, kind: found.candidate.kind }
        : undefined;
    const places = pointersFor(failing, suspects, confirmed);
    if (places.length > 0) verdicts.set(id, { ...(verdicts.get(id) as Verdict), places });
  }
  runner.sandbox.close();
  return { verdicts, mend };
}

async function printedIn(subject: Subject, { scenario, crash }: Verdict): Promise<string> {
  if (scenario) return subject.outputOf(callsOf(scenario), area(scenario.size));
  return crash?.operation === 'load' ? subject.outputOf([], 0) : '';
}
