// The game that a submission really plays, as far as one step shows it.
import {
  area,
  boardOf,
  cellsOf,
  differences,
  indexOf,
  placed,
  positionOf,
  sizeOf,
  type Board,
  type Size,
} from '../life/board';
import { FIVE_BY_FIVE } from '../life/fixed-boards';
import { neighboursOf, nextGeneration } from '../life/game';
import { referencesOn } from '../observe/steps';
import type { Submission } from '../observe/submission';
import { requireFit } from './centre-fit';
import type { FoundRule } from './fit';
import { neighbourFit, quickNeighbourFit } from './neighbour-fit';

/** A check replaces one of the first three with what the assignment asks for, and keeps the others. */
export interface FittedGame {
  readonly rule: FoundRule;
  /** For each cell, the cells that it counts. It is `undefined` where no list explains what the cell did. */
  readonly neighbours: readonly (readonly number[] | undefined)[];
  /** Otherwise: for each cell, the neighbours that it counts after they have changed. */
  readonly order: 'at-once' | readonly (readonly number[] | undefined)[];
  /** What the submission made of the board. */
  readonly end: Board;
  /** Only these are fitted. A cell that came out right is no evidence of any mistake. */
  readonly wrongCells: ReadonlySet<number>;
}

/** Fitting a size takes over a hundred runs, which is too slow on boards larger than this. */
const LARGEST_FITTED = 40;

/** @throws {Crashed} If the step crashes. */
export function fittedGame(submission: Submission, start: Board): FittedGame {
  const { rule } = requireFit(submission);
  const [size, end] = [sizeOf(start), submission.step(start)];
  const wrong = differences(nextGeneration(start, submission.game), end).map((at) => indexOf(size, at));
  const [neighbours, order]: (readonly number[] | undefined)[][] = [[], []];
  const step = { before: cellsOf(start), after: cellsOf(placed(end, size)), rule };
  for (const cell of wrong) {
    const found = candidatesFor(submission, size, cell, step).find(
      (each) => each && explains(step, cell, each),
    );
    [neighbours[cell], order[cell]] = [found?.neighbours, found?.late];
  }
  return { rule, neighbours, order, end, wrongCells: new Set(wrong) };
}

/** The next generation in a fitted game. Where the game does not say, the submission's own outcome stands. */
export function nextGenerationIn(game: FittedGame, start: Board): Board {
  const { rule, neighbours, order, end, wrongCells } = game;
  if (wrongCells.size === 0) return end;
  const size = sizeOf(start);
  const step = { before: cellsOf(start), after: cellsOf(placed(end, size)), rule };
  const next = boardOf(size, (row, col) => {
    const cell = indexOf(size, { row, col });
    const counts = wrongCells.has(cell) && neighbours[cell];
    const late = (order !== 'at-once' && order[cell]) || [];
    return step.after[cell] === (!counts || explains(step, cell, { neighbours: counts, late }));
  });
  return differences(next, placed(end, size)).length === 0 ? end : next;
}

interface Step {
  readonly before: readonly boolean[];
  readonly after: readonly boolean[];
  readonly rule: FoundRule;
}

interface Counting {
  readonly neighbours: readonly number[];
  readonly late: readonly number[];
}

function explains({ before, after, rule }: Step, cell: number, { neighbours, late }: Counting): boolean {
  const count = neighbours.filter((each) => (late.includes(each) ? after : before)[each]).length;
  return rule(before[cell], count) !== !after[cell];
}

/** The ways in which a cell may have counted, the likeliest first. Those that cost runs are left out where they can be. */
function candidatesFor(
  submission: Submission,
  size: Size,
  cell: number,
  step: Step,
): (Counting | undefined)[] {
  const right = { neighbours: neighboursOf(size, positionOf(size, cell), submission.game.edges), late: [] };
  if (explains(step, cell, right)) return [right];
  const { isInPlace, hasRightWiring } = quickNeighbourFit(submission, FIVE_BY_FIVE);
  const someLate = inSomeOrder(step, cell, right.neighbours);
  if (isInPlace && hasRightWiring) return [someLate];
  const referred = { neighbours: referencesOn(submission, size)?.[cell] ?? right.neighbours, late: [] };
  const mayBeOrder = isInPlace || (hasRightWiring && someLate && !explains(step, cell, referred));
  if (!mayBeOrder) return [referred];
  if (area(size) > (isInPlace ? area(FIVE_BY_FIVE) : LARGEST_FITTED)) {
    return [referred, isInPlace ? someLate : undefined];
  }
  const { wiring, late } = neighbourFit(submission, size);
  const counted = wiring[cell];
  return [
    typeof counted === 'object' ? { neighbours: counted, late: late[cell] } : undefined,
    isInPlace ? someLate : undefined,
  ];
}

/** A choice of neighbours that, counted after they have changed, would explain the cell's outcome. */
function inSomeOrder(step: Step, cell: number, neighbours: readonly number[]): Counting | undefined {
  return [true, false]
    .map((born) => neighbours.filter((each) => step.after[each] === born && step.before[each] !== born))
    .flatMap((changed) => changed.map((_, index) => ({ neighbours, late: changed.slice(0, index + 1) })))
    .find((counting) => explains(step, cell, counting));
}
