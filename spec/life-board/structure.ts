import { expectRulesInCell } from '../checks/delegation';
import { instanceVariables, outlineOf } from '../checks/privacy';
import type { Exam } from '../exam';
import { blank, type Board } from '../life/board';
import { fixedBoards, STUDY } from '../life/generators';
import { answerTo } from '../scenario';
import type { Call } from '../subject';
import { blocked, fail, review } from '../verdict';
import { anyOf } from '../words';
import { obstacleOf, playerOf } from './access';
import { builtBoard, placeOf, recordingsOf, requireCells, setUpOf } from './built-board';
import { scenarioOf } from './calls';
import { layoutOf } from './layout';

export function expectCellGrid(exam: Exam): void {
  const anatomy = builtBoard(exam);
  // Cells that never show the pattern and are never used are no board, though they stand in a grid.
  const isDecoy =
    playerOf(exam) &&
    !layoutOf(exam) &&
    !cellsDiffer(exam) &&
    recordingsOf(exam).every(({ exchanges }) => exchanges.length === 0);
  if (anatomy?.grid && !isDecoy) return;
  const message = anatomy?.grid
    ? 'Your board has an array of Cells, but keeps its pattern somewhere else.'
    : 'Your board is not a two-dimensional array of Cell.';
  const finding = {
    message,
    hint: 'The assignment asks for a private Cell[][], with one Cell in each place.',
    places: placeOf(exam, 'board'),
  };
  // Only a board that works can be said to be built some other way. One that does not may be half written.
  if (playerOf(exam)) fail(finding);
  if (['size-constructor', 'state-constructor', 'get-state'].some((id) => exam.lost(id))) {
    blocked(obstacleOf(exam), finding);
  }
  review(finding);
}

function cellsDiffer(exam: Exam): boolean {
  const [pattern] = fixedBoards(STUDY, 1);
  const setUp = setUpOf(exam) as (start: Board) => Call[];
  const kept = (start: Board): string =>
    JSON.stringify(answerTo(exam, scenarioOf(start, setUp(start)), ['belongings']));
  return kept(pattern) !== kept(blank(STUDY));
}

export function expectCellFields(exam: Exam): void {
  const declared = instanceVariables(outlineOf(exam, 'cell'));
  const cells = builtBoard(exam)?.cells ?? [];
  const places = placeOf(exam, 'cell');
  const states = new Set([
    ...declared.filter(({ holds }) => holds === 'boolean').map(({ name }) => name),
    ...cells.flatMap(({ fields }) => Object.keys(fields).filter((name) => typeof fields[name] === 'boolean')),
  ]);
  const exchanges = recordingsOf(exam).flatMap((generation) => generation.exchanges);
  const changing = new Set(exchanges.flatMap(({ changed }) => changed));
  const held = new Set(cells.map(({ heldIn }) => heldIn));
  const arrays = declared.filter(({ holds }) => holds === 'array');
  const mayHoldStates = changing.size >= 2 || (arrays.length >= 2 && states.size === 0);

  const lacks = [
    ...(mayHoldStates ? [] : ['a current state', 'a next state'].slice(states.size)),
    ...(arrays.length > 0 || held.has('array') || held.has('fields') ? [] : ['an array of neighbours']),
  ];
  if (lacks.length > 0) {
    fail({
      diagnosis:
        outlineOf(exam, 'cell')?.fields.length === 0 && cells.length === 0 ? 'not-implemented' : undefined,
      message: `Cell has no field for ${anyOf(lacks)}.`,
      hint: 'It needs two booleans and a Cell[]. A Cell can be run only through a board, so until LifeBoard works, its fields are all that can be checked.',
      places,
    });
  }
  if (cells.length > 0 && !held.has('array')) {
    if (held.has('fields')) {
      review({ message: 'Cell holds its neighbours in separate fields, and not in an array.', places });
    }
    const finding = {
      message: 'When the constructor ends, the cells do not hold their neighbours in an array.',
      hint: 'Wire the cells once, while the board is being constructed.',
      places,
    };
    if (exam.verdict('edge-neighbours')?.status === 'fail' && !held.has('collection')) {
      blocked('edge-neighbours', finding);
    }
    fail(finding);
  }
  if (states.size < 2) review({ message: "Cell's current and next state are not two booleans.", places });
  if (
    changing.size === 1 &&
    ['simultaneous-update', 'edge-neighbours', 'rules-in-cell'].every((id) => !exam.lost(id))
  ) {
    review({
      message: 'Only one field of Cell changes in a generation, so the next state may be kept elsewhere.',
      places,
    });
  }
}

export function expectBoardToDelegate(exam: Exam): void {
  if (!builtBoard(exam)?.cells.length && playerOf(exam) && !exam.lost('simultaneous-update')) {
    fail({
      message: 'LifeBoard works out each generation without any cells.',
      places: placeOf(exam, 'board'),
    });
  }
  requireCells(exam);
  expectRulesInCell(exam, recordingsOf(exam));
}
