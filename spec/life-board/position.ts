// Looks for anything that a cell keeps and that differs from place to place.
import type { Explain } from '../diagnose/finding';
import { blank, type Size } from '../life/board';
import { BUSY_BOARDS, fixedBoards } from '../life/fixed-boards';
import type { Call } from '../observe/calls';
import { instanceVariables } from '../observe/outline';
import type { CellSnapshot } from '../observe/sandboxed/cell-snapshot';
import { stepsRightly } from '../observe/steps';
import { observation, type Submission } from '../observe/submission';
import { allOf } from '../words';
import { bySize, calls } from './calls';
import { requireCells } from './design';

const LONGEST_VALUE = 60;
const SMALL = { rows: 3, cols: 4 };

/** A field or a variable, with two values that it has for cells that should be alike. */
interface Difference {
  readonly name: string;
  readonly values: readonly string[];
}

function snapshotsAfter(
  submission: Submission,
  made: readonly Call[],
  size: Size,
): CellSnapshot[] | undefined {
  return submission.answer([calls.record(), ...made], calls.cellSnapshots(), size);
}

function isStepRight(submission: Submission, size: Size): boolean {
  const starts = [...BUSY_BOARDS, ...fixedBoards(size, 3)];
  return (
    submission.adapter.workingCalls() !== undefined &&
    starts.every((start) => stepsRightly(submission, start))
  );
}

/** A step may be when the cells learn their places. One that goes wrong leaves differences that are no position. */
function snapshotsOn(submission: Submission, size: Size): CellSnapshot[] | undefined {
  const setUp = requireCells(submission)(blank(size));
  return (
    (isStepRight(submission, size) && snapshotsAfter(submission, [...setUp, calls.step()], size)) ||
    snapshotsAfter(submission, setUp, size)
  );
}

export function canSeeInsideCells(submission: Submission): boolean {
  return [SMALL, { rows: 6, cols: 6 }].some((size) => snapshotsOn(submission, size));
}

export const whatTellsCellsApart = observation((submission, size: Size): Difference[] => {
  // The other constructor is tried on small boards only, since a look inside every cell is slow.
  const other =
    size.rows * size.cols <= SMALL.rows * SMALL.cols ? snapshotsAfter(submission, [bySize(size)], size) : [];
  // Under a wrong wiring, a count of the slots that have been filled differs from cell to cell too.
  const counters = instanceVariables(submission.outlineOf('cell')).filter(
    ({ isCounter }) => isCounter && !isStepRight(submission, size),
  );
  return [snapshotsOn(submission, size), other]
    .flatMap((cells) => differencesAmong(cells ?? []))
    .filter(({ name }) => !counters.some((counter) => counter.name === name));
});

function differencesAmong(cells: readonly CellSnapshot[]): Difference[] {
  const holdsNeighbours = new Set(cells.flatMap(({ amongNeighbours }) => Object.keys(amongNeighbours)));
  return [...new Set(cells.map(({ neighbourCount }) => neighbourCount))].flatMap((neighbourCount) => {
    const alike = cells.filter((cell) => cell.neighbourCount === neighbourCount);
    const differing = (part: 'kept' | 'amongNeighbours'): Difference[] =>
      [...new Set(alike.flatMap((cell) => Object.keys(cell[part])))]
        .filter((name) => part === 'amongNeighbours' || !holdsNeighbours.has(name))
        .map((name) => ({
          name,
          values: [...new Set(alike.map((cell) => cell[part][name] ?? 'unset'))].slice(0, 2),
        }))
        .filter(({ values }) => values.length > 1);
    // Where there are no gaps, whatever is kept along with the neighbours must be alike too.
    return [...differing('kept'), ...(neighbourCount === '8 of 8' ? differing('amongNeighbours') : [])];
  });
}

export const explainPosition: Explain = (submission, { input }) => {
  const found = [
    ...whatTellsCellsApart(submission, input as Size),
    ...whatTellsCellsApart(submission, SMALL),
  ];
  const names = [...new Set(found.map(({ name }) => name))];
  const { classes, variables } = submission.subject.outline;
  const declarations = [
    ...(submission.outlineOf('cell')?.fields ?? []),
    ...variables,
    ...classes.flatMap(({ fields }) => fields),
  ];
  const [one, another] = found[0].values.map((value) =>
    value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value,
  );
  return {
    message: `A cell can be told from the others by ${allOf(names)}: on a dead board, ${names[0]} is ${one} for one cell and ${another} for another.`,
    hint: 'A Cell needs to know who its neighbours are, and never where it is. Let the board use rows and columns while it wires the cells, and keep none of that.',
    places: names.flatMap((name) => declarations.find((each) => each.name === name) ?? []),
  };
};
