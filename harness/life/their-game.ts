// The game that a program really plays, to put in the place of the model.
import {
  area,
  type Board,
  boardOf,
  cellsOf,
  contains,
  indexOf,
  placed,
  type Position,
  positionOf,
  type Size,
  sizeOf,
} from '../../spec/life/board';
import { FIVE_BY_FIVE } from '../../spec/life/fixed-boards';
import { type Game, liveNeighbourCounts, livesNext, neighboursOf } from '../../spec/life/game';
import { inOrder, sizeKey, type Sources } from './calls';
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
  const countedBy = (at: Position, cell: number): Sources | null => {
    if (given) return given[cell];
    if (around) return around.flatMap((source) => movedTo(at, source, size));
    const right = neighboursOf(size, at, game.edges);
    return order ? inOrder(order, size, cell, right) : right;
  };
  // Where only the rule is theirs, the model's own counting will do, and is far quicker.
  const counts = !given && !around && !order ? liveNeighbourCounts(start, game.edges) : undefined;
  return boardOf(size, (row, col) => {
    const cell = row * size.cols + col;
    const count = counts
      ? counts[cell]
      : countedBy({ row, col }, cell)?.filter((each) =>
          each < before.length ? before[each] : outcome(each - before.length),
        ).length;
    if (count === undefined) return outcome(cell);
    return rule
      ? (rule[Number(before[cell])][count] ?? outcome(cell))
      : livesNext(game.rule, before[cell], count);
  });
}

/** One of the sources of the middle of 5 by 5, as the same source of a cell elsewhere. */
function movedTo(at: Position, source: number, size: Size): number[] {
  const cells = area(FIVE_BY_FIVE);
  const { row, col } = positionOf(FIVE_BY_FIVE, source % cells);
  const moved = { row: at.row + row - 2, col: at.col + col - 2 };
  return contains(size, moved) ? [indexOf(size, moved) + (source < cells ? 0 : area(size))] : [];
}
