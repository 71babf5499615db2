import type { Board, Size } from '../life/board';
import type { Edit, Move } from '../life/call-sequences';
import type { NeighbourMap } from '../life/game';
import type { Call } from './calls';
import type { Reading } from './sandboxed/reading';
import type { Scenario } from './scenario';
import type { Crash } from './subject';

/** One way to make a board that shows a pattern, and to read it back. */
export interface BoardCalls {
  setUp(start: Board): Call[];
  read(size: Size): Call<Reading>;
}

/** The cells of the board that each cell refers to. */
export interface References {
  readonly neighbours: NeighbourMap;
  /** Whether some cell has an empty slot among its neighbours. */
  readonly hasGaps: boolean;
}

/** A cell with no board around it. */
export interface LoneCell {
  /** Steps a cell as the middle of a 3 by 3 square, and reads it. The cell is made ready by the first `setUp` lines. */
  stepping(
    neighbourhood: Board,
    outcome: boolean,
    generations?: number,
  ): Scenario & { readonly setUp: number };
  /** Likewise for many squares in one run, which is quicker. Gives nothing if any crashes. */
  outcomes(neighbourhoods: readonly Board[]): readonly boolean[] | undefined;
  /** @throws {CannotObserve} If another mistake hides the rule for a live, or a dead, cell. */
  requireVisibleRule(alive: boolean, ignoresNeighbours: boolean): void;
}

/** What the properties that both assignments share need to know of one submission to one of them. */
export interface BoardAdapter {
  /** The way that works on the most sizes, so that a check can go round a broken call. */
  workingCalls(): BoardCalls | undefined;
  /** That way, and the others that work. */
  allWorkingCalls(): BoardCalls[];
  /** A way to make a board that can be looked into, whether or not it behaves. */
  anySetUp(): BoardCalls['setUp'] | undefined;
  /** The constructor that takes a size. */
  construct(size: Size): Call;
  /** For each constructor that can make a dead board of this size, the calls that do. */
  deadBoards(size: Size): Call[][];
  /** The ways that the handout describes, each with the criteria that it rests on. */
  readonly plainCalls: readonly (BoardCalls & { readonly about: readonly string[] })[];
  /** Reads a board where no way works. */
  plainRead(size: Size): Call<Reading>;
  /** Calls that must leave the board as it is. */
  readonly harmlessCalls: readonly Call[];
  readonly edits: readonly Edit[];
  edit(move: Pick<Move, 'at' | 'state'> & { readonly kind: Edit }): Call;
  references(size: Size, calls: readonly Call[]): References | undefined;
  /** Whether a constructor that crashed had made its cells, and failed while wiring them. */
  crashedInWiring(crash: Crash, size: Size): boolean;
  /** Whether one cell stands in several places of the board that the calls make. */
  sharesCells(size: Size, calls: readonly Call[]): boolean;
  loneCell(): LoneCell | undefined;
  /** Whether the rules are judged on a lone cell even where there is a board that steps. */
  readonly prefersLoneCell: boolean;
}
