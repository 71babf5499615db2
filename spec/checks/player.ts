import { readBoard, type Reading } from '../driver/reading';
import type { Exam } from '../exam';
import { area, isThin, sizeOf, withCell, type Board, type Position, type Size } from '../life/board';
import { fixedBoards } from '../life/generators';
import { nextGeneration } from '../life/model';
import { attempt, doing, wentWrong, type Line, type Scenario, type Trial } from '../scenario';
import type { Call, Crash } from '../subject';

/**
 * A way that works to put a pattern on a submission's board and to read it back.
 * The checks that both assignments share see a submission only through this.
 */
export interface Player {
  readonly exam: Exam;
  setUp(start: Board): Call[];
  read(size: Size): Call;
  /** For each cell in reading order, the cells of the board that it refers to after the calls. */
  references(size: Size, calls: readonly Call[]): Sighted | undefined;
  /** Whether a constructor that crashed had made its cells, and fell off the board while wiring them. */
  crashedInWiring(crash: Crash, size: Size): boolean;
}

export interface Sighted {
  readonly neighbours: readonly (readonly number[])[];
  readonly hasGaps: boolean;
}

type Hands = Pick<Player, 'exam' | 'setUp' | 'read'>;

export function reading(player: Pick<Player, 'read'>, expected: Board): Line {
  return { call: player.read(sizeOf(expected)), expected };
}

/** A fresh board with a pattern on it, and then some more lines. */
export function startingFrom(player: Pick<Player, 'setUp'>, start: Board, ...lines: Line[]): Scenario {
  return { start, cells: area(sizeOf(start)), lines: [...doing(player.setUp(start)), ...lines] };
}

/** Toggles some cells and then toggles them back, with a look at the board after each. */
export function togglingTwice(
  start: Board,
  look: (expected: Board) => Line,
  spots: readonly Position[],
): Line[] {
  let board = start;
  return [...spots, ...spots].flatMap((at) => {
    board = withCell(board, at, !board[at.row][at.col]);
    return [{ call: ['toggle', at.row, at.col] }, look(board)];
  });
}

/** Runs a board for some generations, each of which should be as the assignment's rule has it. */
export function playing(player: Player, start: Board, generations = 1): Scenario {
  const lines: Line[] = [];
  for (let board = start; lines.length < generations * 2;) {
    board = nextGeneration(board, player.exam.assignment.rule);
    lines.push({ call: ['step'] }, reading(player, board));
  }
  return startingFrom(player, start, ...lines);
}

/** What the submission made of each generation, right or wrong, as far as it got. */
export function generationsOf(
  player: Player,
  start: Board,
  generations = 1,
): { boards: Board[]; crash?: Crash } {
  const setUp = player.setUp(start);
  const read = player.read(sizeOf(start));
  const steps = Array.from({ length: generations }, (): Call[] => [['step'], read]).flat();
  const { answers, crash } = player.exam.subject.run([...setUp, ...steps], area(sizeOf(start)));
  const readings = answers.slice(setUp.length).filter((_, index) => index % 2 === 1);
  return { boards: readings.map((each) => readBoard(each as Reading)), crash };
}

/** The first sign that patterns of this size do not come back as they were put. Reading twice must be harmless. */
export function failureToHold(player: Hands, size: Size): Trial | undefined {
  for (const start of fixedBoards(size, area(size) > 9 ? 1 : 2)) {
    const trial = attempt(
      player.exam,
      startingFrom(player, start, reading(player, start), reading(player, start)),
    );
    if (wentWrong(trial)) return trial;
  }
  return undefined;
}

export function holds(player: Hands, size: Size): boolean {
  return !failureToHold(player, size);
}

/** Whether boards of this size fail for a reason that is charged to a constructor, and not to the wiring. */
export function isExcused(player: Player, size: Size): boolean {
  const wide = { rows: size.rows > 1 ? 3 : 2, cols: size.cols > 1 ? 3 : 2 };
  const like = isThin(size) ? wide : size;
  const failure = failureToHold(player, size) && failureToHold(player, like);
  return failure !== undefined && !(failure.crash && player.crashedInWiring(failure.crash, like));
}
