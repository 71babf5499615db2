import { area, blank, fromPicture, sizeOf, type Size } from '../life/board';
import { FIVE_BY_FIVE } from '../life/fixed-boards';
import type { NeighbourMap } from '../life/game';
import type { BoardAdapter, BoardCalls, References } from '../observe/adapter';
import type { Call } from '../observe/calls';
import type { ObjectGraph } from '../observe/sandboxed/object-graph';
import { linesOf } from '../observe/scenario';
import type { Crash } from '../observe/subject';
import type { Submission } from '../observe/submission';
import { byCellAt, calls } from './calls';
import { loneCell } from './lone-cell';
import { create, fillingBy, givesGrid, gridCalls, told, workingCalls } from './working-calls';

export function adapterFor(submission: Submission): BoardAdapter {
  return {
    workingCalls: () => workingCalls(submission),
    allWorkingCalls: () => [workingCalls(submission) ?? []].flat(),
    anySetUp: () => anySetUp(submission),
    construct: (size) => create(submission, size),
    deadBoards: (size) => deadBoards(submission, size),
    plainCalls: [{ ...fillingBy(submission, null), about: ['toggle'] }],
    plainRead: byCellAt,
    harmlessCalls: [calls.plan()],
    edits: ['toggle', 'die'],
    edit: ({ kind, at }) => (kind === 'die' ? calls.die : calls.toggle)(at.row, at.col),
    references: (size, setUp) =>
      referencesIn(graphAfter(submission, setUp, size), () => told(submission, size)),
    crashedInWiring,
    sharesCells: (size, setUp) => sharesCells(submission, size, setUp),
    loneCell: () => loneCell(submission),
    prefersLoneCell: true,
  };
}

function anySetUp(submission: Submission): BoardCalls['setUp'] | undefined {
  if (submission.crashIn([create(submission, FIVE_BY_FIVE)], FIVE_BY_FIVE)) return undefined;
  const { setUp } = gridCalls(submission);
  const canFill = !submission.crashIn(setUp(fromPicture(['OOO', 'O..', '...'])), FIVE_BY_FIVE);
  return canFill ? setUp : (start) => [create(submission, sizeOf(start))];
}

/** Leaves out a grid with a fault that `grid-construction` alone answers for. Shared cells break `toggle` too. */
function deadBoards(submission: Submission, size: Size): Call[][] {
  const made = [create(submission, size)];
  if (
    submission.goesWrong({ size, lines: [...linesOf(made), { call: byCellAt(size), expected: blank(size) }] })
  ) {
    return [];
  }
  if (workingCalls(submission)) return sharesCells(submission, size, made) ? [] : [made];
  const isSteady = submission.answer(made, calls.cellAtIsSteady(size.rows, size.cols), size)?.same;
  return isSteady && !(givesGrid(submission, FIVE_BY_FIVE) && sharesCells(submission, size, made))
    ? [made]
    : [];
}

function graphAfter(submission: Submission, setUp: readonly Call[], size: Size): ObjectGraph | undefined {
  return submission.answer(setUp, calls.graphByCellAt(size.rows, size.cols), size);
}

function sharesCells(submission: Submission, size: Size, setUp: readonly Call[]): boolean {
  const numbers = submission.answer(
    [...setUp, byCellAt(size)],
    calls.cellNumbers(size.rows, size.cols),
    size,
  );
  return numbers !== undefined && new Set(numbers.flat()).size < area(size);
}

/** Neighbours in a long linked list lie too deep to be seen, so there what the cells were told stands in. */
function referencesIn(
  graph: ObjectGraph | undefined,
  given: () => NeighbourMap | undefined,
): References | undefined {
  const order = graph?.grid?.flat();
  if (!graph || !order || order.includes(null)) return undefined;
  const nodes = order.map((cell) => graph.cells[cell as number]);
  const seen = nodes.map(({ neighbours }) => neighbours.map((each) => order.indexOf(each)));
  const isList = nodes.some(({ heldIn }) => heldIn === 'fields');
  return {
    neighbours: ((isList && given()) || seen).map((cells) => cells.filter((each) => each >= 0)),
    hasGaps: nodes.some(({ gaps }) => gaps > 0),
  };
}

/** The wiring is at fault if the constructor overran a grid that had the right shape. */
function crashedInWiring({ miss, operation }: Crash, size: Size): boolean {
  if (!miss || miss.among === 'other' || operation !== 'create') return false;
  return (
    miss.index < 0 || (miss.among === 'rows' ? [size.rows] : [size.cols, area(size)]).includes(miss.length)
  );
}
