// The game that a program really plays, to put in the place of the model.
import {
  area,
  type Board,
  boardOf,
  cellsOf,
  placed,
  type Position,
  positionOf,
  positions,
  type Size,
  sizeOf,
} from '../../spec/life/board';
import { FIVE_BY_FIVE } from '../../spec/life/fixed-boards';
import { DIRECTIONS, type Game, liveNeighbourCounts, livesNext } from '../../spec/life/game';
import { ORDERS, sizeKey } from './calls';
import type { TheirGame } from './substitution';

/** @param theirs Gives what the program itself makes of a pattern. It is asked only for what is not explained. */
export function nextInTheirGame(
  start: Board,
  { rule, around, sources, order, isAsItIs }: TheirGame,
  game: Game,
  theirs: () => Board,
): Board {
  const size = sizeOf(start);
  if (isAsItIs) return placed(theirs(), size);
  const before = cellsOf(start);
  let after: boolean[] | undefined;
  const outcome = (cell: number): boolean => (after ??= cellsOf(placed(theirs(), size)))[cell];

  const given = sizeKey(size) === sizeKey(FIVE_BY_FIVE) ? sources : undefined;
  const isAlive = (source: number): boolean =>
    source < before.length ? before[source] : outcome(source - before.length);
  const counts = given
    ? given.map((each) => each?.filter(isAlive).length)
    : around || order
      ? theirCounts(size, { around, order }, game, isAlive)
      : liveNeighbourCounts(start, game.edges);
  return boardOf(size, (row, col) => {
    const cell = row * size.cols + col;
    const count = counts[cell];
    if (count === undefined) return outcome(cell);
    return rule
      ? (rule[Number(before[cell])][count] ?? outcome(cell))
      : livesNext(game.rule, before[cell], count);
  });
}

/** For each cell, how many of those that it really counts are alive. It runs on large boards, so its loops are plain. */
function theirCounts(
  size: Size,
  { around, order = 0 }: TheirGame,
  { edges }: Game,
  isAlive: (source: number) => boolean,
): number[] {
  const { rows, cols } = size;
  const steps = around?.map(stepFromCentre) ?? DIRECTIONS.map((step) => ({ ...step, isLate: false }));
  const ranks = positions(size).map(ORDERS[around ? 0 : order]);
  const wraps = !around && edges === 'wrap';
  return ranks.map((rank, cell) => {
    let count = 0;
    for (const step of steps) {
      const col = (cell % cols) + step.col;
      const row = (cell - (cell % cols)) / cols + step.row;
      if (!wraps && (row < 0 || row >= rows || col < 0 || col >= cols)) continue;
      const source = ((row + rows) % rows) * cols + ((col + cols) % cols);
      if (isAlive(step.isLate || ranks[source] < rank ? source + rows * cols : source)) count++;
    }
    return count;
  });
}

/** One of the sources of the middle of 5 by 5, as a step from there. */
function stepFromCentre(source: number): Position & { isLate: boolean } {
  const { row, col } = positionOf(FIVE_BY_FIVE, source % area(FIVE_BY_FIVE));
  return { row: row - 2, col: col - 2, isLate: source >= area(FIVE_BY_FIVE) };
}
