import type fc from 'fast-check';
import { area, type Board, type Size } from './board';
import { BUSY_BOARDS, everyBoard, fixedBoards, sizesNamed, weightOf } from './fixed-boards';
import { shortestSide, type Edges } from './game';
import { boards, cellsToEdit, sizes, withCellsToEdit, type CellsToEdit } from './generators';
import { simplerBoards } from './shrinking';

/** The boards and sizes that the checks try, both the fixed and the random ones, for one kind of edges. */
export class Inputs {
  private static readonly known = new Map<Edges, Inputs>();

  static for(edges: Edges): Inputs {
    if (!this.known.has(edges)) this.known.set(edges, new Inputs(edges));
    return this.known.get(edges) as Inputs;
  }

  /** Of all the boards but the thin ones. */
  readonly shortest: number;
  readonly smallSizes: readonly Size[];
  /** Past 10, where keys like "1" + "11" collide, and past the 32 bits of a mask. */
  readonly largeSizes: readonly Size[];
  /** One wide and one tall, to tell rows from columns. */
  readonly oblongs: readonly Size[];
  /** One cell wide or high. A board that wraps around is never so. */
  readonly thinSizes: readonly Size[];
  readonly thinBoards: readonly Board[];
  /** Square, wide and tall: one of each size, which is enough to try a call on. */
  readonly oneOfEachSize: readonly Board[];
  /** For what does not depend on the size. */
  readonly aFewBoards: readonly Board[];
  /** More of each size, since one wrong neighbour shows on only about a third of all boards. */
  readonly boardsToStep: readonly Board[];
  /** The very smallest boards, the emptiest first. */
  readonly tinyBoards: readonly Board[];
  readonly fixedCellsToEdit: readonly CellsToEdit[];

  private constructor(edges: Edges) {
    const isBounded = edges === 'bounded';
    const named = (bounded: string, wrapping: string): Size[] =>
      sizesNamed(...(isBounded ? bounded : wrapping).split(' ').filter(Boolean));
    // A fault in the wiring may show in one cell of one shape.
    const wiringSizes = named('4x9 9x4 12x12 3x17 2x70', '4x9 9x4 12x12 3x17 3x70');
    this.shortest = Math.max(2, shortestSide(edges));
    this.smallSizes = named('2x2 2x3 3x2 3x3 3x4 4x3 4x4 5x5', '3x3 3x4 4x3 4x4 4x5 5x4 5x5');
    this.largeSizes = named('2x7 7x2 2x35 35x2', '3x7 7x3 3x35 35x3');
    this.oblongs = named('2x4 4x2', '3x5 5x3');
    this.thinSizes = named('1x1 1x2 2x1 1x3 3x1 1x4 4x1 1x12 12x1', '');
    this.thinBoards = this.thinSizes.flatMap((size) =>
      area(size) <= 3 ? everyBoard(size) : fixedBoards(size, 4),
    );
    this.oneOfEachSize = [...this.smallSizes, ...this.largeSizes].flatMap((size) => fixedBoards(size, 1));
    this.aFewBoards = named('2x3 3x3 4x3', '3x4 3x3 4x3').flatMap((size) => fixedBoards(size, 1));
    this.boardsToStep = [
      ...BUSY_BOARDS,
      ...[...this.smallSizes, ...this.largeSizes, ...wiringSizes].flatMap((size) =>
        fixedBoards(size, area(size) <= 16 ? 5 : area(size) <= 40 ? 3 : area(size) <= 100 ? 2 : 1),
      ),
    ];
    this.tinyBoards = named('2x2 2x3 3x2', '3x3')
      .flatMap(everyBoard)
      .sort((a, b) => weightOf(a) - weightOf(b))
      .slice(0, 150);
    this.fixedCellsToEdit = this.oneOfEachSize.map(withCellsToEdit);
  }

  sizes(longest?: number): fc.Arbitrary<Size> {
    return sizes(longest, this.shortest);
  }

  boards(longest?: number): fc.Arbitrary<Board> {
    return boards(longest, this.shortest);
  }

  cellsToEdit(): fc.Arbitrary<CellsToEdit> {
    return cellsToEdit(this.shortest);
  }

  readonly simplerBoards = (board: Board): Iterable<Board> => simplerBoards(board, this.shortest);
}
