import type { Assignment } from '../../spec/assignment/assignment';
import { hiddenBy } from '../../spec/charge/mend';
import { DESIGN } from '../../spec/charge/tables';
import type { Verdict, Verdicts } from '../../spec/charge/verdict';
import { area } from '../../spec/life/board';
import { hasRightLinks } from '../../spec/locate/links';
import { pointersFor, pointersInSource, type Confirmed } from '../../spec/locate/pointers';
import { quickTrials } from '../../spec/locate/quick-trials';
import { callsOf } from '../../spec/observe/scenario';
import type { Subject } from '../../spec/observe/subject';
import type { Compilation } from '../compile/compile';
import { investigate, type Investigated, type Mending } from '../mend/investigate';
import { sandboxFor } from '../sandbox/sandbox';
import { runSuite } from './suites';

/** The compiler gives the lines of these, so an edit is sought only to uncover what they hide. */
const IN_SOURCE = ['compiles', 'signatures'];

export interface Examination {
  readonly verdicts: Verdicts;
  readonly mend?: Mending;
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
    IN_SOURCE.includes(id)
      ? mayMend && canRun && hiddenBy(id, charged).length > 0
      : verdict.status === 'fail' &&
        !verdict.followsFrom &&
        !verdict.isUnwritten &&
        !(DESIGN as readonly string[]).includes(id);
  // Code that only the clock can stop is too slow to run again and again.
  const searched = sandbox.hasHung ? [] : shown.filter(isSearched);
  const failures = await sandbox.guard(() =>
    searched.map(([id, verdict]) => ({
      id,
      verdict,
      trials: quickTrials(submission, id),
      hasRightLinks: hasRightLinks(submission, verdict),
    })),
  );
  sandbox.close();
  if (failures.length === 0) return { verdicts };

  const { all, mend } = await investigate(failures, {
    assignment,
    compilation,
    submission,
    verdicts: charged,
    mayMend,
    canRun,
  });
  for (const each of all.filter(({ failing }) => !IN_SOURCE.includes(failing.id))) {
    const { id } = each.failing;
    const places = pointersFor(each.failing, each.suspects, confirmedFor(each, all, mend));
    if (places.length > 0) verdicts.set(id, { ...(verdicts.get(id) as Verdict), places });
  }
  return { verdicts, mend };
}

/** The place of an edit that puts a failure right, though it may have been found in the search for another's. */
function confirmedFor(
  { failing, found: own }: Investigated,
  all: readonly Investigated[],
  mend?: Mending,
): Confirmed | undefined {
  const isMendedByOwn = own?.isMended && (!failing.finding.crash || own.share > 0.5);
  const others = all.flatMap(({ found }) => found ?? []).filter(({ share }) => share === 1);
  const found = isMendedByOwn
    ? own
    : others.find(
        ({ gained, candidate }) =>
          gained.some(({ about }) => (about as readonly string[]).includes(failing.id)) ||
          (mend?.root === failing.id && mend.candidate === candidate),
      );
  return found && { ...found.candidate.place, kind: found.candidate.kind };
}

async function printedIn(subject: Subject, { scenario, crash }: Verdict): Promise<string> {
  if (scenario) return subject.outputOf(callsOf(scenario), area(scenario.size));
  return crash?.operation === 'load' ? subject.outputOf([], 0) : '';
}
