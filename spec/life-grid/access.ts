import { failureToHold, holds, type Player, type Sighted } from '../checks/player';
import type { Anatomy } from '../driver/anatomy';
import type { Exam } from '../exam';
import { area, sizeOf, type Size } from '../life/board';
import { OBLONGS, STUDY } from '../life/generators';
import { once } from '../once';
import { lastAnswer, trialFails } from '../scenario';
import type { Call, Crash } from '../subject';
import { blocked } from '../verdict';
import type { GridCall, StateField } from './driver';
import { lone } from './lone-trial';

export const read = ({ rows, cols }: Size): GridCall => ['read', rows, cols];

/**
 * How cells are made alive: `null` for by `toggle`, or else the field to write, so that a wrong
 * `toggle` costs its own criterion alone.
 */
export const stateFieldOf = once((exam: Exam): StateField | null => {
  const byToggle = lone(['setCell', true, null], true, ['setCell', false, null], false);
  if (!trialFails(exam, byToggle) && !exam.lost('toggle')) return null;
  return lastAnswer<StateField | null>(exam, [['findStateField']], 9) ?? null;
});

/** Whether some arguments give a grid with a cell of its own in each place of a size. */
export function givesGrid(exam: Exam, size: Size, args = [size.rows, size.cols]): boolean {
  const calls: Call[] = [['create', ...args], read(size), ['cellNumbers', size.rows, size.cols]];
  return new Set(lastAnswer<number[][]>(exam, calls, area(size))?.flat()).size === area(size);
}

export const takesColumnsFirst = once(
  (exam: Exam): boolean =>
    OBLONGS.some((size) => !givesGrid(exam, size)) &&
    OBLONGS.every((size) => givesGrid(exam, size, [size.cols, size.rows])),
);

/** The arguments that give a grid of a size: the other way round, if the constructor takes them so. */
export function argumentsFor(exam: Exam, { rows, cols }: Size): [number, number] {
  return takesColumnsFirst(exam) ? [cols, rows] : [rows, cols];
}

export function create(exam: Exam, size: Size): GridCall {
  return ['create', ...argumentsFor(exam, size)];
}

/** A way to set up a grid, whether or not it works. */
export const handsOf = once((exam: Exam): Player => ({
  exam,
  read,
  setUp: (start) => [create(exam, sizeOf(start)), ['fill', start, stateFieldOf(exam)]],
  references: (size, calls) => sighted(anatomyAfter(exam, calls, size)),
  crashedInWiring,
}));

export function playerOf(exam: Exam): Player | undefined {
  return holds(handsOf(exam), STUDY) ? handsOf(exam) : undefined;
}

export function obstacleOf(exam: Exam): string {
  const { crash } = failureToHold(handsOf(exam), STUDY) ?? {};
  if (crash && crashedInWiring(crash, STUDY)) return 'edge-neighbours';
  return exam.lost('grid-construction') ? 'grid-construction' : 'toggle';
}

export function requirePlayer(exam: Exam): Player {
  return (
    playerOf(exam) ??
    blocked(obstacleOf(exam), {
      message: 'A pattern that is put on your grid does not come back as it was put.',
    })
  );
}

export function anatomyAfter(exam: Exam, calls: readonly Call[], size: Size): Anatomy | undefined {
  return lastAnswer(exam, [...calls, ['anatomyByCellAt', size.rows, size.cols]], area(size));
}

function sighted(anatomy: Anatomy | undefined): Sighted | undefined {
  const order = anatomy?.grid?.flat();
  if (!anatomy || !order || order.includes(null)) return undefined;
  const parts = order.map((cell) => anatomy.cells[cell as number]);
  return {
    neighbours: parts.map(({ neighbours }) =>
      neighbours.map((each) => order.indexOf(each)).filter((each) => each >= 0),
    ),
    hasGaps: parts.some(({ gaps }) => gaps > 0),
  };
}

/** The wiring is at fault if the constructor overran a grid that had the right shape. */
export function crashedInWiring({ miss, operation }: Crash, size: Size): boolean {
  if (!miss || miss.among === 'other' || operation !== 'create') return false;
  return (
    miss.index < 0 || (miss.among === 'rows' ? [size.rows] : [size.cols, area(size)]).includes(miss.length)
  );
}
