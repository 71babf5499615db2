import { SWAPPED_AXES } from '../checks/crashes';
import { holds } from '../checks/player';
import type { Exam } from '../exam';
import { area, blank, inverse, sizeOf, type Board, type Size } from '../life/board';
import { LARGE_SIZES, SMALL_SIZES } from '../life/generators';
import { attempt, lastAnswer, trialFails, type Line } from '../scenario';
import type { Call } from '../subject';
import { fail, type Explanation } from '../verdict';
import { sizeName } from '../words';
import { playerOf } from './access';
import { expectToLetGo, explainArgument, SAMPLE } from './arguments';
import { expectContract, lostMethodsUsedBy, scenarioOf, shows, wrongCells } from './calls';
import type { PublicCall } from './driver';
import { fitsLayout } from './layout';
import { byGetState, bySize, byState, MAKERS } from './makers';

function shapeAfter(exam: Exam, calls: readonly Call[], size: Size): number[] | null | undefined {
  return lastAnswer(exam, [...calls, ['shape']], area(size));
}

/** A board that works may have stand-ins on any side. With none to compare with, only the usual ones are expected. */
function givesShape(exam: Exam, call: PublicCall, size: Size): boolean {
  const shape = shapeAfter(exam, [call], size);
  const player = playerOf(exam);
  if (!shape) return true;
  if (player) {
    return (
      String(shape) === String(shapeAfter(exam, player.setUp(blank(size)), size)) || !holds(player, size)
    );
  }
  return [0, 2].some((extra) =>
    [false, true].some((byColumns) => fitsLayout(shape, { byColumns, extra }, size)),
  );
}

/** Looks at the stored grid, since a `getState` that follows its argument's size would hide a wrong one. */
export function expectRightShape(exam: Exam): void {
  const size = [...SMALL_SIZES.slice(0, 4), ...LARGE_SIZES.slice(0, 2)].find(
    (each) => !givesShape(exam, bySize(each), each),
  );
  if (!size) return;
  const shape = shapeAfter(exam, [bySize(size)], size) ?? [];
  const should = `new LifeBoard(${size.cols}, ${size.rows}) should have ${sizeName(size)}`;
  const explanation: Explanation = givesShape(exam, ['create', size.rows, size.cols], size)
    ? {
        ...SWAPPED_AXES,
        message: `${should}, and yours has them the other way round.`,
        hint: 'The width, w, comes first, and is the number of columns.',
      }
    : {
        message: `${should}, and your array of cells is ${shape.length} by ${shape[0]}.`,
        hint: 'Check where the loops that make the cells begin and end.',
      };
  const scenario = scenarioOf(blank(size), [bySize(size)], { call: byGetState(size), expected: blank(size) });
  fail({
    ...explanation,
    scenario: trialFails(exam, scenario) ? scenario : undefined,
    board: blank(size),
  });
}

export function expectSizeConstructor(exam: Exam): void {
  expectContract(exam, {
    criterion: 'size-constructor',
    scenario(pattern) {
      const dead = blank(sizeOf(pattern));
      return scenarioOf(dead, [bySize(sizeOf(dead))], shows(exam, dead), ...overwrites(exam, dead));
    },
    explain: (trial) => wrongCells(trial, 'new LifeBoard(w, h)'),
  });
}

/** A dead board and an unread one look alike, unless `getState` has live entries to overwrite. */
function overwrites(exam: Exam, dead: Board): Line[] {
  const player = playerOf(exam);
  const line = { call: ['getStateOver', inverse(dead)] as const, expected: dead };
  return player && !trialFails(exam, scenarioOf(dead, player.setUp(dead), line)) ? [line] : [];
}

export function expectStateConstructor(exam: Exam): void {
  const player = playerOf(exam);
  expectContract(exam, {
    criterion: 'state-constructor',
    scenario(pattern) {
      // Where neither constructor can make this shape, that is one mistake, and it has been charged.
      if (exam.lost('size-constructor') && player && !holds(player, sizeOf(pattern))) return undefined;
      const made = byState(pattern);
      const scenario = scenarioOf(
        pattern,
        [made],
        { call: ['readGiven'], expected: pattern },
        shows(exam, pattern),
      );
      if (trialFails(exam, scenario)) return inheritsFromSetState(exam, pattern) ? undefined : scenario;
      return scenarioOf(pattern, [made, ['flipGiven']], shows(exam, pattern));
    },
    explain: (trial) => explainArgument(trial, 'new LifeBoard(state)'),
  });
  if (!goesThroughLostSetState(exam, SAMPLE)) {
    expectToLetGo(exam, SAMPLE, [byState(SAMPLE)], 'new LifeBoard(state)');
  }
}

function goesThroughLostSetState(exam: Exam, pattern: Board): boolean {
  return (
    exam.lost('set-state') &&
    lostMethodsUsedBy(exam, [], byState(pattern), area(sizeOf(pattern))).includes('set-state')
  );
}

/** Whether the constructor hands a board of the right size to a wrong `setState`, and adds no fault of its own. */
function inheritsFromSetState(exam: Exam, pattern: Board): boolean {
  const { diagnosis, status } = exam.verdict('set-state') ?? {};
  const isWritten = status === 'fail' && diagnosis !== 'not-implemented' && diagnosis !== 'shared-cells';
  if (!isWritten || !playerOf(exam) || !goesThroughLostSetState(exam, pattern)) return false;
  const [direct, stepwise] = MAKERS.slice(0, 2).map(({ setUp }) => {
    const { mismatch, crash } = attempt(exam, scenarioOf(pattern, setUp(pattern), shows(exam, pattern)));
    return JSON.stringify([mismatch, crash?.place]);
  });
  return direct === stepwise;
}
