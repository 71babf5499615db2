import { readBoard, type Reading } from '../driver/reading';
import {
  area,
  blank,
  differences,
  isThin,
  placed,
  sizeOf,
  withCell,
  type Board,
  type Size,
} from '../life/board';
import { games, type Edit, type Game, type Move } from '../life/games';
import { nextGeneration } from '../life/model';
import {
  attempt,
  callsOf,
  doing,
  failingTrial,
  findingOf,
  lastAnswer,
  wentWrong,
  type Line,
  type Scenario,
  type Trial,
} from '../scenario';
import type { Call } from '../subject';
import { fail, type Explanation, type Finding } from '../verdict';
import { STALE } from './history';
import { generationsOf, holds, reading, type Player } from './player';
import { requireStep } from './samples';
import { SHARED_BOARDS } from './sharing';
import { referencesAt, studyOf } from './study';

/** The calls that a game may use. One that has failed its own criterion is left out. */
export interface Repertoire {
  readonly ways: readonly ((start: Board) => Call[])[];
  readonly edits: readonly Edit[];
}

/** @param causes The criteria whose mistakes also show in a whole game. */
export function expectAnySequence(player: Player, repertoire: Repertoire, causes: readonly string[]): void {
  requireStep(player);
  const { exam } = player;
  const failed = causes.filter((id) => exam.verdict(id)?.status === 'fail');
  const replayed = failed.map((id) => replay(player, id)).find(Boolean);
  // A further fault shows against the step as the submission takes it, whatever else is wrong with that step.
  const further =
    failed.length > 0 && studyOf(player).kind === 'fitted' ? wrongGame(player, repertoire, true) : undefined;
  if (further?.diagnosis && failed.every((id) => exam.verdict(id)?.diagnosis !== further.diagnosis)) {
    fail(further);
  }
  const finding = replayed ?? further ?? wrongGame(player, repertoire, false);
  if (finding) fail({ followsFrom: failed[0], ...finding });
}

/** Plays another criterion's failing board again, so that a rare fault does not depend on the seed. */
function replay({ exam }: Player, criterion: string): Finding | undefined {
  const { scenario, diagnosis, crash } = exam.verdict(criterion) ?? {};
  if (!scenario?.start || isThin(sizeOf(scenario.start))) return undefined;
  if (!crash && !callsOf(scenario).some(isStep)) return undefined;
  const trial = attempt(exam, scenario);
  const explanation = { diagnosis, message: 'These calls do not give the board that they should.' };
  return wentWrong(trial) ? { ...findingOf(trial, explanation), followsFrom: criterion } : undefined;
}

/** @param stepIsWrong If so, a step is held to what the submission itself does on a fresh board. */
function wrongGame(player: Player, repertoire: Repertoire, stepIsWrong: boolean): Finding | undefined {
  const right = (board: Board): Board => nextGeneration(board, player.exam.assignment.rule);
  const asFound = (board: Board): Board =>
    placed(generationsOf(player, board).boards[0] ?? right(board), sizeOf(board));
  const scenarioFor = (game: Game, step: typeof right): Scenario | undefined =>
    game.moves.every(({ slot }) => holds(player, sizeOf(game.boards[slot].start)))
      ? play(player, repertoire, game, step)
      : undefined;
  const cases = games(repertoire.edits, repertoire.ways.length);
  const found = failingTrial(player.exam, cases, (game) => scenarioFor(game, stepIsWrong ? asFound : right));
  if (!found) return undefined;
  // The student is shown what the assignment asks for, and not their own mistake held up as right.
  const shown = attempt(player.exam, scenarioFor(found.value, right) as Scenario);
  const finding = findingOf(wentWrong(shown) ? shown : found, explain(player, found));
  return { ...finding, board: found.value.boards[found.value.moves[0].slot].start };
}

function play(player: Player, { ways }: Repertoire, game: Game, step: (board: Board) => Board): Scenario {
  const lines: Line[] = [];
  const order: number[] = [];
  const states = new Map<number, Board>();
  let current = 0;
  const turnTo = (slot: number): void => {
    if (!order.includes(slot)) order.push(slot);
    if (order.indexOf(slot) !== current) lines.push({ call: ['use', (current = order.indexOf(slot))] });
  };
  for (const move of game.moves) {
    turnTo(move.slot);
    const { start, way } = game.boards[move.slot];
    if (!states.has(move.slot)) lines.push(...doing(ways[way](start)));
    const [line, next] = makeMove(player, move, states.get(move.slot) ?? start, step);
    lines.push(line);
    states.set(move.slot, next);
  }
  for (const [slot, board] of states) {
    turnTo(slot);
    lines.push(reading(player, board));
  }
  return { lines, cells: Math.max(...[...states.values()].map((board) => area(sizeOf(board)))) };
}

function makeMove(player: Player, move: Move, board: Board, step: (board: Board) => Board): [Line, Board] {
  const size = sizeOf(board);
  const at = { row: move.at.row % size.rows, col: move.at.col % size.cols };
  switch (move.kind) {
    case 'step':
      return [{ call: ['step'] }, step(board)];
    case 'read':
      return [reading(player, board), board];
    case 'setState':
      return [{ call: ['setState', placed(move.state, size)] }, placed(move.state, size)];
    case 'toggle':
    case 'die':
      return [
        { call: [move.kind, at.row, at.col] },
        withCell(board, at, move.kind === 'toggle' && !board[at.row][at.col]),
      ];
  }
}

function explain(player: Player, { scenario, mismatch, value: game }: Trial & { value: Game }): Explanation {
  const calls = callsOf(scenario);
  // The game has been shrunk, so a second board is in it only if the fault needs one.
  if (calls.some(([operation]) => operation === 'use')) return SHARED_BOARDS;
  const message = 'Each call works on a fresh board, but these together do not.';
  const lastStep = calls.findLastIndex(isStep);
  if (!mismatch || lastStep < 0 || lastStep < calls.length - 2) return { message };

  const size = sizeOf(mismatch.expected);
  const wired = player.references(size, calls.slice(0, lastStep))?.neighbours;
  if (JSON.stringify(wired) !== JSON.stringify(referencesAt(player, size))) {
    return {
      message,
      hint: "The edit changes the cells' neighbours. Does it make new cells, in place of changing the old?",
    };
  }
  const stale = { ...STALE, message: `After an edit, the step goes wrong. ${STALE.message}` };
  const wrong = differences(mismatch.expected, mismatch.actual);
  const explains = (board: Board): boolean =>
    wrong.every(({ row, col }) => board[row]?.[col] === mismatch.actual[row]?.[col]);
  return leftovers(player, game, calls.slice(0, lastStep), size).some(explains) ? stale : { message };
}

/** What next states that nobody has set since would hold: the board as the last step or the constructor left it. */
function leftovers(player: Player, game: Game, calls: readonly Call[], size: Size): Board[] {
  const { exam } = player;
  const untilStep = calls.slice(0, calls.findLastIndex(isStep) + 1);
  const stepped =
    untilStep.length > 0 && lastAnswer<Reading>(exam, [...untilStep, player.read(size)], area(size));
  const old = stepped ? [readBoard(stepped)] : [game.boards[game.moves[0].slot].start, blank(size)];
  return [...old, ...old.map((board) => nextGeneration(board, exam.assignment.rule))];
}

function isStep([operation]: Call): boolean {
  return operation === 'step';
}
