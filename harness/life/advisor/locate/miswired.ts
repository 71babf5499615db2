// Narrows down where the mistake is when cells have the wrong neighbours.
import { area, blank, positionOf } from '../../../../spec/life/board';
import { FIVE_BY_FIVE } from '../../../../spec/life/fixed-boards';
import { neighboursOf } from '../../../../spec/life/game';
import { groupBy } from '../../../group';
import type { Statement } from '../../../judge/compile/statements';
import type { Crash } from '../../../judge/verdict';
import { callsToMake, callToConstruct } from '../../calls';
import type { Answer, Question } from '../../guest/extension';
import type { ObjectGraph } from '../../guest/probes';
import type { Scenario } from '../../scenario';
import {
  anyAdapter,
  isRightlyWired,
  referencesOn,
  tellsRightNeighbours,
  workingAdapter,
} from '../infer/adapters';
import { isRightWiring } from '../infer/inference';
import { referencesAfter, referencesOfGraph } from '../infer/storage';
import { isWiredOtherwise } from '../infer/wiring';
import type { Subject } from '../subject';

const STEPS = 2_000_000;

/** Whether each cell refers to just the cells around it, on the failing size and a usual one, if that can be seen. */
export function hasRightLinks(subject: Subject, scenario?: Scenario, crash?: Crash): boolean | undefined {
  const adapter = workingAdapter(subject);
  if (!adapter) return undefined;
  if (isWiredOtherwise(subject)) return false;
  const found = [FIVE_BY_FIVE, ...(scenario && area(scenario.size) > 1 ? [scenario.size] : [])].map(
    (size) => {
      // A gap among the neighbours is allowed, but not if the cell then crashes on it. A grid is not to blame for its cells' own gaps.
      if (
        crash &&
        !crash.miss &&
        (!subject.isGrid ||
          subject.probe([], size, 'construction', callToConstruct(adapter, size))?.givesNonCell) &&
        referencesAfter(subject, callsToMake(adapter, blank(size.rows, size.cols)), size)?.hasGaps
      ) {
        return false;
      }
      return isRightlyWired(subject, size);
    },
  );
  return found.includes(undefined) ? undefined : !found.includes(false);
}

export type WiringFault = 'wrong ones' | 'none given' | 'none kept';

/** What is wrong with the neighbours of a new board's cells, if anything is. */
export function wiringFault(subject: Subject): WiringFault | undefined {
  const adapter = workingAdapter(subject);
  if (!adapter || hasRightLinks(subject) !== false) return undefined;
  if (referencesOn(subject, FIVE_BY_FIVE)?.flat().length !== 0) return 'wrong ones';
  return subject.isGrid && tellsRightNeighbours(subject, adapter, FIVE_BY_FIVE) ? 'none kept' : 'none given';
}

/** Whether each cell of a usual board holds just what a mistake would make of its right neighbours. */
export function holdsJust(
  subject: Subject,
  mistake: (right: readonly number[], cell: number) => number[],
): boolean {
  const fits = (held: readonly number[], cell: number): boolean => {
    const right = neighboursOf(FIVE_BY_FIVE, positionOf(FIVE_BY_FIVE, cell), subject.game.edges);
    return String(held.toSorted()) === String(mistake(right, cell).sort());
  };
  return referencesOn(subject, FIVE_BY_FIVE)?.every(fits) ?? false;
}

/**
 * The statements that run for every cell that gets wrong neighbours, and for no other. This finds the line in wiring that
 * is written out case by case, where most lines look alike and all of them run.
 */
export function onlyForMiswiredCells(subject: Subject): Set<Statement> {
  const { work, isGrid, game } = subject;
  const [adapter, size] = [anyAdapter(subject), FIVE_BY_FIVE];
  if (!adapter) return new Set();
  const [construct] = callsToMake(adapter, blank(size.rows, size.cols));
  const question: Question = { isGrid, calls: [['wiringStatements', construct, size]], reloads: true };
  const { answers = [] } = (work.ask(question, STEPS, work.withCounters()).answer ?? {}) as Partial<Answer>;
  const { neighbours = [], wiredBy = [] } =
    referencesOfGraph(subject, answers[0] as ObjectGraph | undefined, size) ?? {};

  const cells = [...neighbours.keys()];
  const miswired = cells.filter((cell) => !isRightWiring(size, game.edges, cell, neighbours[cell]));
  // What runs once for each row or column, as the head of a loop does, seems to run for its first cell alone.
  const areFirst = (axis: 'row' | 'col'): boolean =>
    miswired.every((cell) => positionOf(size, cell)[axis] === 0);
  const isWholeLine = miswired.length === size.rows || miswired.length === 1;
  if (miswired.length === area(size) || (isWholeLine && (areFirst('row') || areFirst('col')))) {
    return new Set();
  }
  const cellsOf = groupBy(cells, (cell) => [...new Set(wiredBy[cell])]);
  return work.statementsNumbered(
    [...cellsOf].flatMap(([statement, own]) => (String(own) === String(miswired) ? [statement] : [])),
  );
}
