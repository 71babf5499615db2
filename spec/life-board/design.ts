// What the board and its cells are made of. Each function gives what it finds wrong, in words.
import { hasFit, requireFit } from '../diagnose/centre-fit';
import { proofOfDeciding } from '../diagnose/delegation';
import type { Finding } from '../diagnose/finding';
import { quickNeighbourFit } from '../diagnose/neighbour-fit';
import { blank, differences } from '../life/board';
import { BUSY_BOARDS, FIVE_BY_FIVE } from '../life/fixed-boards';
import { nextGeneration } from '../life/game';
import type { BoardCalls } from '../observe/adapter';
import { CannotObserve } from '../observe/errors';
import { instanceVariables } from '../observe/outline';
import type { CellNode } from '../observe/sandboxed/object-graph';
import { stepLogs } from '../observe/step-logs';
import type { Submission } from '../observe/submission';
import { anyOf } from '../words';
import { calls } from './calls';
import { graphAfter, layoutOf } from './layout';
import { anySetUp, builtBoard, workingCalls } from './working-calls';

/** A way to make a board that has cells, for a check that cannot run without one. */
export function requireCells(submission: Submission): BoardCalls['setUp'] {
  const setUp = anySetUp(submission);
  if (setUp && builtBoard(submission)?.cells.length) return setUp;
  throw new CannotObserve('a board with cells');
}

function about(submission: Submission, which: 'cell' | 'board', message: string, hint?: string): Finding[] {
  const outline = submission.outlineOf(which);
  return [{ message, hint, places: outline && [outline] }];
}

export function faultsOfGrid(submission: Submission): Finding[] {
  const hasGrid = builtBoard(submission)?.grid !== undefined;
  if (hasGrid && !keepsPatternElsewhere(submission)) return [];
  // Only a board that works can be said to be built some other way. One that does not may be half written.
  submission.boardCalls();
  const message = hasGrid
    ? 'Your board has an array of Cells, but keeps its pattern somewhere else.'
    : 'Your board is not a two-dimensional array of Cell.';
  return about(
    submission,
    'board',
    message,
    'The assignment asks for a private Cell[][], with one Cell in each place.',
  );
}

/** Cells that never show the pattern and are never used are no board, though they stand in a grid. */
function keepsPatternElsewhere(submission: Submission): boolean {
  const working = workingCalls(submission);
  if (!working || layoutOf(submission)) return false;
  const [busy, dead] = [BUSY_BOARDS[0], blank(FIVE_BY_FIVE)].map((start) =>
    JSON.stringify(submission.answer(working.setUp(start), calls.cellSnapshots(), FIVE_BY_FIVE)),
  );
  return busy === dead && stepLogs(submission).every((log) => log.calls.length === 0);
}

function cellsOfBoard(submission: Submission): readonly CellNode[] {
  return builtBoard(submission)?.cells ?? [];
}

/** The names of the fields that hold a boolean, and of the others that may hold a state. */
function stateFields(submission: Submission): { booleans: Set<string>; others: string[] } {
  const declared = instanceVariables(submission.outlineOf('cell'));
  const booleans = new Set([
    ...declared.filter(({ holds }) => holds === 'boolean').map(({ name }) => name),
    ...cellsOfBoard(submission).flatMap(({ fields }) =>
      Object.keys(fields).filter((name) => typeof fields[name] === 'boolean'),
    ),
  ]);
  const others = declared.filter(
    ({ name, holds, isReassigned }) => holds === 'other' && isReassigned && !booleans.has(name),
  );
  return { booleans, others: others.map(({ name }) => name) };
}

export function missingFields(submission: Submission): Finding[] {
  const [cell, cells] = [submission.outlineOf('cell'), cellsOfBoard(submission)];
  const { booleans, others } = stateFields(submission);
  const arrays = instanceVariables(cell).filter(({ holds }) => holds === 'array');
  const states = arrays.length >= 2 && booleans.size === 0 ? 2 : booleans.size + others.length;
  const hasNeighbours =
    arrays.length > 0 || cells.some(({ heldIn }) => heldIn === 'array' || heldIn === 'fields');
  const lacks = [
    ...['a current state', 'a next state'].slice(states),
    ...(hasNeighbours ? [] : ['an array of neighbours']),
  ];
  if (lacks.length === 0) return [];
  const [finding] = about(
    submission,
    'cell',
    `Cell has no field for ${anyOf(lacks)}.`,
    'It needs two booleans and a Cell[].',
  );
  return [
    {
      ...finding,
      diagnosis: cell?.fields.length === 0 && cells.length === 0 ? 'not-implemented' : undefined,
    },
  ];
}

export function unfilledNeighbours(submission: Submission): Finding[] {
  const cells = cellsOfBoard(submission);
  if (cells.length === 0 || cells.some(({ heldIn }) => heldIn === 'array' || heldIn === 'fields')) return [];
  const afterStep = graphAfter(
    submission,
    [...requireCells(submission)(BUSY_BOARDS[0]), calls.step()],
    FIVE_BY_FIVE,
  );
  // Cells that never get neighbours, on a board that does not play, have a wrong wiring and not a wrong design.
  if (![...cells, ...(afterStep?.cells ?? [])].some(({ heldIn }) => heldIn)) requireFit(submission);
  return about(
    submission,
    'cell',
    'When the constructor ends, the cells do not hold their neighbours in an array.',
    'Wire the cells once, while the board is being constructed.',
  );
}

export function unusualFields(submission: Submission): Finding[] {
  const cells = cellsOfBoard(submission);
  if (
    cells.length > 0 &&
    !cells.some(({ heldIn }) => heldIn === 'array') &&
    cells.some(({ heldIn }) => heldIn === 'fields')
  ) {
    return about(submission, 'cell', 'Cell holds its neighbours in separate fields, and not in an array.');
  }
  if (stateFields(submission).booleans.size < 2) {
    return about(submission, 'cell', "Cell's current and next state are not two booleans.");
  }
  if (!hasFit(submission) || cells.length === 0) return [];
  const changing = new Set(
    stepLogs(submission).flatMap((log) => log.calls.flatMap(({ changed }) => changed)),
  );
  const isExplained = (): boolean =>
    quickNeighbourFit(submission, FIVE_BY_FIVE).isInPlace ||
    !quickNeighbourFit(submission, FIVE_BY_FIVE).hasRightWiring ||
    proofOfDeciding(submission).length > 0;
  // Under some rules the logged steps have no birth or no death, and then a next state need not change.
  const changes = stepLogs(submission).flatMap(({ start }) =>
    differences(start, nextGeneration(start, submission.game)).map(({ row, col }) => start[row][col]),
  );
  return changing.size === 1 && new Set(changes).size === 2 && !isExplained()
    ? about(
        submission,
        'cell',
        'Only one field of Cell changes in a generation, so the next state may be kept elsewhere.',
      )
    : [];
}
