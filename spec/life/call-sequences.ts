import fc from 'fast-check';
import { blank, fromPicture, positions, sizeOf, type Board, type Position } from './board';
import { fixedBoards } from './fixed-boards';
import { boards as randomBoards } from './generators';
import { shorterLists, ShrinkingBy, simplerBoards } from './shrinking';

/** A mix of calls on up to three boards. Each board is made just before its first move. */
export interface CallSequence {
  readonly boards: readonly { readonly start: Board; readonly way: number }[];
  readonly moves: readonly Move[];
}

export type Edit = 'toggle' | 'die' | 'setState';

export interface Move {
  readonly kind: Edit | 'step' | 'read';
  readonly slot: number;
  /** For `toggle` and `die`. It wraps to fit the board. */
  readonly at: Position;
  /** For `setState`. It is cut to fit the board. */
  readonly state: Board;
}

const LONGEST_SIDE = 5;
const LONG_RUN = 130;
const STEP: Move = { kind: 'step', slot: 0, at: { row: 0, col: 0 }, state: [] };

/** @param ways How many ways there are to make a board. */
export function callSequences(
  edits: readonly Edit[],
  ways: number,
  shortest: number,
): fc.Arbitrary<CallSequence> {
  const side = fc.nat(LONGEST_SIDE - 1);
  const move = fc.record({
    kind: fc.constantFrom<Move['kind']>('step', 'step', 'read', ...edits),
    slot: fc.constantFrom(0, 0, 0, 1, 1, 2),
    at: fc.record({ row: side, col: side }),
    state: fc.constantFrom(...fixedBoards({ rows: LONGEST_SIDE, cols: LONGEST_SIDE }, 12)),
  });
  const board = fc.record({ start: randomBoards(LONGEST_SIDE, shortest), way: fc.nat(ways - 1) });
  const moves = fc.array(move, { minLength: 4, maxLength: 14 });
  return new ShrinkingBy<CallSequence>(
    (sequence) => simplerSequences(sequence, shortest),
    fc.record({ boards: fc.tuple(board, board, board), moves }),
  );
}

/** The sequences that are tried under every seed. */
export function fixedSequences(edits: readonly Edit[], ways: number, shortest: number): CallSequence[] {
  const blinker = { start: fromPicture(['...', 'OOO', '...']), way: 0 };
  return [
    ...editsBetweenSteps(edits, ways),
    ...fc.sample(callSequences(edits, ways, shortest), { seed: 1, numRuns: 6 }),
    { boards: [blinker], moves: new Array<Move>(LONG_RUN).fill(STEP) },
  ];
}

/** Where a stale next state or a shared one shows: edits before, between and after steps, on two boards. */
function editsBetweenSteps(edits: readonly Edit[], ways: number): CallSequence[] {
  const size = { rows: LONGEST_SIDE, cols: LONGEST_SIDE };
  const states = fixedBoards(size, 12);
  const read: Move = { ...STEP, kind: 'read' };
  const still = fromPicture(['OO.', 'OO.', '...']);
  return edits.flatMap((kind) => [
    // Editing many cells of a lively board at once tries the edit at every count of neighbours.
    ...states.slice(0, 4).map((start, turn): CallSequence => {
      const round = (index: number): Move[] => {
        const spots = positions(size).filter((_, cell) =>
          kind === 'setState' ? cell === 0 : (cell + index + turn) % 4 === 0,
        );
        return [...spots.map((at) => ({ kind, slot: 0, at, state: states[index + turn + 4] })), STEP, read];
      };
      return {
        boards: [{ start, way: turn % ways }],
        moves: [...(turn % 2 === 0 ? [STEP] : []), ...[0, 1, 2].flatMap(round)],
      };
    }),
    ...positions({ rows: 2, cols: 2 }).map(({ row, col }, turn): CallSequence => {
      const edit = { kind, slot: 0, at: { row: row + 1, col: col + 1 }, state: states[turn] };
      const second = [STEP, read, edit, STEP].map((each) => ({ ...each, slot: 1 }));
      const boards = [still, blank(sizeOf(still))].map((start, slot) => ({
        start,
        way: (turn + slot) % ways,
      }));
      return { boards, moves: [edit, STEP, read, edit, read, STEP, ...second, STEP] };
    }),
  ]);
}

function* simplerSequences({ boards, moves }: CallSequence, shortest: number): Generator<CallSequence> {
  for (const slot of boards.keys()) {
    const alone = moves.filter((move) => move.slot === slot);
    if (alone.length > 0 && alone.length < moves.length) yield { boards, moves: alone };
  }
  for (const fewer of shorterLists(moves)) yield { boards, moves: fewer };
  for (const [slot, board] of boards.entries()) {
    if (!moves.some((move) => move.slot === slot)) continue;
    if (board.way > 0) yield { moves, boards: boards.with(slot, { ...board, way: 0 }) };
    for (const start of simplerBoards(board.start, shortest)) {
      yield { moves, boards: boards.with(slot, { ...board, start }) };
    }
  }
  for (const [index, move] of moves.entries()) {
    if (move.kind !== 'setState') continue;
    for (const state of simplerBoards(move.state)) {
      yield { boards, moves: moves.with(index, { ...move, state }) };
    }
  }
}
