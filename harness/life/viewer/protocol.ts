import type { Size } from '../../../spec/life/board';
import type { Game } from '../../../spec/life/game';
import type { Fault } from '../../judge/sandbox/fault';
import type { Picture, SourceLine } from '../../result';
import type { Call } from '../calls';

/** What the server tells the page, which keeps asking. Browsers allow too few open connections to keep one a tab. */
export interface Setup {
  readonly title: string;
  /** How live cells are drawn: as black circles on white, or as green squares on black. */
  readonly look: 'circles' | 'squares';
  readonly game: Game;
  /** Changes with each run of `view`. */
  readonly run: string;
  /** Changes with each compilation. */
  readonly build: string;
  readonly loops: number;
  readonly problems: readonly Trouble[];
  readonly opening: Opening;
  /** With `--failure`, what `check` says of that criterion for the code as it was last saved. */
  readonly verdict?: ShownVerdict;
}

export interface ShownVerdict {
  readonly status: 'pass' | 'fail' | 'waiting';
  readonly text: string;
  readonly source?: readonly SourceLine[];
}

export interface Opening {
  readonly board: Picture;
  readonly caption: string;
  /** Set for a failure, whose wrong cells should be marked from the start. */
  readonly compare?: boolean;
  readonly notice?: string;
  /** Set for a pattern from a file, which may need more room than it comes with. */
  readonly isPattern?: boolean;
  readonly replay?: readonly Move[];
}

/** One stop in the replay of a failure. */
export interface Move {
  /** What it does, as the student would write it. */
  readonly code: string;
  readonly calls: readonly Call[];
  readonly size: Size;
  /** Set if its last call reads the board. */
  readonly expected?: Picture;
}

/** Something wrong with the student's code, and where. */
export interface Trouble {
  readonly message: string;
  readonly source?: SourceLine;
}

/** What each byte of a frame says of its cell. */
export const CELL = { dead: 0, alive: 1, offArray: 2, unset: 3, threw: 4 } as const;

export type WorkerCommand =
  | { readonly kind: 'load'; readonly size: Size; readonly cells: Uint8Array }
  | { readonly kind: 'toggle' | 'neighbours'; readonly row: number; readonly col: number }
  | { readonly kind: 'step' }
  | {
      readonly kind: 'replay';
      readonly size: Size;
      readonly calls: readonly Call[];
      readonly endsInRead: boolean;
    };

export interface ViewerFault extends Fault {
  /** The command that did not finish. */
  readonly operation: string;
}

export interface WorkerAnswer {
  /** The board after the command, if the student's code could show it. */
  readonly cells?: Uint8Array;
  /** Set if what was read has other rows or columns than the board. */
  readonly isOtherShape?: boolean;
  /** What stopped the command. */
  readonly fault?: ViewerFault;
  /** For each cell that could not be read, its place in `cellFaults`. */
  readonly faultOfCell?: Uint8Array;
  readonly cellFaults?: readonly ViewerFault[];
  /** The numbers of a cell's neighbours, in reading order; -1 is one that is not on the board. */
  readonly neighbours?: readonly number[];
  readonly output?: string;
}
