// Finds the line in wiring that is written out case by case, where most lines look alike and all of them run.
import { area, blank } from '../../../../spec/life/board';
import { FIVE_BY_FIVE } from '../../../../spec/life/fixed-boards';
import { groupBy } from '../../../group';
import type { Statement } from '../../../judge/compile/statements';
import { callsToMake } from '../../calls';
import type { Answer, Question } from '../../guest/extension';
import type { ObjectGraph } from '../../guest/probes';
import { anyAdapter } from '../infer/adapters';
import { isRightWiring } from '../infer/inference';
import { referencesOfGraph } from '../infer/storage';
import type { Subject } from '../subject';

const STEPS = 2_000_000;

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
  // What runs only once, as the head of a loop does, seems to run for the first cell alone.
  if (miswired.length === area(size) || String(miswired) === '0') return new Set();
  const cellsOf = groupBy(cells, (cell) => [...new Set(wiredBy[cell])]);
  return work.statementsNumbered(
    [...cellsOf].flatMap(([statement, own]) => (String(own) === String(miswired) ? [statement] : [])),
  );
}
