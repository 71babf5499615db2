// Finds the line in wiring that is written out case by case, where most lines look alike and all of them run.
import { area, blank, positionOf } from '../../../../spec/life/board';
import { FIVE_BY_FIVE } from '../../../../spec/life/fixed-boards';
import { groupBy } from '../../../group';
import type { Statement } from '../../../judge/compile/statements';
import { sizeName } from '../../board-words';
import { callsToMake } from '../../calls';
import type { Answer, Question } from '../../guest/extension';
import type { ObjectGraph } from '../../guest/probes';
import { anyAdapter } from '../infer/adapters';
import { isRightWiring } from '../infer/inference';
import { referencesOfGraph } from '../infer/storage';
import type { Subject } from '../subject';

const STEPS = 2_000_000;

export const FOR_MISWIRED = `On a board of ${sizeName(FIVE_BY_FIVE)}, this runs for just the cells that get wrong neighbours.`;

/** The statements that run for every cell that gets wrong neighbours, and for no other. */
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
