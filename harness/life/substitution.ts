import type { AnySubstitution } from '../judge/tests/protocol';
import type { Adapter, CellUse, Layout, Sources } from './calls';

/**
 * What the advisor puts in the place of a mistake while a test is run again. guest/stand-ins.ts and guest/their-game.ts
 * carry it out. Whatever is left out is the student's own, or the assignment's.
 */
export interface Substitution extends TheirGame, AnySubstitution {
  readonly isGrid: boolean;
  /** One of our own implementations, which takes the place of the whole program for `own-tests`. */
  readonly implementation?: string;

  /** How a board is made and read, where a call is replaced. */
  readonly adapter?: Adapter;
  readonly replaced?: readonly BoardCall[];
  /** The same for boards one cell wide, if it differs. */
  readonly replacedOnThin?: readonly BoardCall[];
  /** Gives the tests the student's very objects, for an inspection. Only constructors can then be replaced. */
  readonly isInspected?: boolean;
  /** Replaces `setState` by toggles, where the constructor calls it. */
  readonly repairsSetState?: boolean;
  /** Tells the cells of a grid of their neighbours, in place of whatever its constructor tells them. */
  readonly wires?: boolean;
  /** Gives the cells of a grid a right `addNeighbor`, `plan` and `act`, so that only the grid's own part of a step is tried. */
  readonly stepsCells?: boolean;
  /** Makes a `life-board`'s step from the neighbours that its cells hold. They are found by this layout. */
  readonly stepsByNeighbours?: Layout;
  /** Inputs of any other size are left out. */
  readonly sizes?: readonly string[];
  /** Loads the program afresh for each board, so that nothing static is left from the last. */
  readonly isFresh?: boolean;
  /** `none` leaves out whatever steps, `unless it throws` only what then throws, and `anew` makes a new board each time. */
  readonly step?: 'none' | 'unless it throws' | 'anew';
  /** For `life-board`: the step is made by cells with no board. For `life-grid`: how a cell is set and given neighbours. */
  readonly cell?: CellUse;
  /** Tries each neighbourhood alone on a small board, and each sample on a square one. */
  readonly usesSmallBoards?: boolean;
  readonly usesSquares?: boolean;
  readonly hiddenFields?: readonly string[];
}

export type BoardCall = 'size' | 'state' | 'read' | 'setState' | 'toggle' | 'die';

/** The game that the program really plays, in the place of the model. */
export interface TheirGame {
  /** For a dead cell and for a live one, by the count: whether it lives. `null` is where that varies. */
  readonly rule?: readonly (readonly (boolean | null)[])[];
  /** What every cell counts, as the middle of a board of 5 by 5 does. */
  readonly around?: Sources;
  /** What each cell of a board of 5 by 5 counts. `null` is where nothing explains it, and its outcome stands. */
  readonly sources?: readonly (Sources | null)[];
  /** One of the `ORDERS`. */
  readonly order?: number;
  /** Takes a step to be whatever a new board of theirs makes of the pattern. */
  readonly isAsItIs?: boolean;
}
