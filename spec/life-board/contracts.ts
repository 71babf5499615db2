import { SWAPPED_AXES } from '../checks/crashes';
import { answerTo, holds, togglingTwice } from '../checks/player';
import { readBoard, type Reading } from '../driver/reading';
import type { Exam } from '../exam';
import { area, blank, inverse, sameBoard, sizeOf, type Board, type Size } from '../life/board';
import { fixedBoards, LARGE_SIZES, SMALL_SIZES, spotsToTry } from '../life/generators';
import { sizeName } from '../life/words';
import { attempt, callsOf, simplestOf, wentWrong, type Line, type Scenario, type Trial } from '../scenario';
import type { Call } from '../subject';
import { fail, type Explanation } from '../verdict';
import { byGetState, bySize, byState, fitsLayout, layoutOf, MAKERS, playerOf } from './access';
import {
  canPlay,
  expectContract,
  expectToLetGo,
  keepsArgument,
  lostMethodsUsedBy,
  scenarioOf,
  shows,
  wrongCells,
} from './calls';
import type { PublicCall } from './driver';

const LARGEST_TRIED_TWICE = 6;
const [SAMPLE] = fixedBoards({ rows: 3, cols: 3 }, 1);

/** Looks at the stored grid, since a `getState` that follows its argument's size would hide a wrong one. */
export function expectRightShape(exam: Exam): void {
  const layout = playerOf(exam) && layoutOf(exam);
  const layouts = layout
    ? [layout]
    : [0, 2].flatMap((extra) => [false, true].map((byColumns) => ({ byColumns, extra })));
  const hasShape = (call: PublicCall, size: Size): boolean => {
    const shape = answerTo<number[] | null>(exam, scenarioOf(blank(size), [call]), ['shape']);
    return !shape || layouts.some((each) => fitsLayout(shape, each, size));
  };
  const size = [...SMALL_SIZES, ...LARGE_SIZES].find((each) => !hasShape(bySize(each), each));
  if (!size) return;
  const swapped = hasShape(['create', size.rows, size.cols], size);
  const message = `new LifeBoard(${size.cols}, ${size.rows}) should have ${sizeName(size)}`;
  fail({
    ...(swapped
      ? {
          ...SWAPPED_AXES,
          message: `${message}, and yours has them the other way round.`,
          hint: 'The width, w, comes first, and is the number of columns.',
        }
      : {
          message: `${message}, and yours has another size.`,
          hint: 'Check where the loops that make the cells begin and end.',
        }),
    scenario: scenarioOf(blank(size), [bySize(size)], { call: byGetState(size), expected: blank(size) }),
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
  return player && !wentWrong(attempt(exam, scenarioOf(dead, player.setUp(dead), line))) ? [line] : [];
}

export function expectGetState(exam: Exam): void {
  const player = playerOf(exam);
  // With no way to put a pattern on the board, a dead board is all that there is to read.
  const setUp = (board: Board): Call[] => player?.setUp(board) ?? [bySize(sizeOf(board))];
  const shown = (pattern: Board): Board => (player ? pattern : blank(sizeOf(pattern)));
  expectContract(exam, {
    criterion: 'get-state',
    scenario(pattern) {
      if (!canPlay(player, sizeOf(pattern))) return undefined;
      const board = shown(pattern);
      const reads = [inverse(board), board].map((old) => ({
        call: ['getStateOver', old] as const,
        expected: board,
      }));
      return {
        ...scenarioOf(board, setUp(board), ...reads, { call: ['flipGiven'] }, shows(exam, board)),
        start: board,
      };
    },
    explain: (trial, pattern) => explainGetState(exam, trial, shown(pattern), setUp),
  });
  const filled = scenarioOf(SAMPLE, [...setUp(SAMPLE), byGetState(sizeOf(SAMPLE))]);
  if (answerTo(exam, filled, ['givenIsBoolean']) === false)
    fail({ message: 'getState writes values other than true and false.' });
}

function explainGetState(
  exam: Exam,
  trial: Trial,
  board: Board,
  setUp: (board: Board) => Call[],
): Explanation {
  const calls = callsOf(trial.scenario);
  if (calls.some(([operation]) => operation === 'flipGiven')) {
    return keepsArgument(
      'getState',
      'ties the board to the array that it is given: changing the array changes the board.',
    );
  }
  if (calls.filter(([operation]) => operation === 'getStateOver').length > 1) {
    return {
      message: 'Calling getState a second time gives another answer. It should leave the board as it was.',
    };
  }
  const size = sizeOf(SAMPLE);
  const before = scenarioOf(SAMPLE, setUp(SAMPLE));
  const filled = [SAMPLE, inverse(SAMPLE)].map((old) => ({
    old,
    now: answerTo<Reading>(exam, before, ['getStateOver', old]),
  }));
  if (!trial.mismatch || !filled.every(({ old, now }) => now && sameBoard(readBoard(now), old))) {
    const hint = sameBoard(board, blank(sizeOf(board)))
      ? 'The array may hold old values, so every entry must be written.'
      : undefined;
    return {
      ...wrongCells(trial, 'getState'),
      message: 'getState does not write the right value into every entry.',
      hint,
    };
  }
  const returned = answerTo<Reading>(exam, before, ['getReturnedState', size.rows, size.cols]) ?? [];
  const asked = answerTo<number>(exam, scenarioOf(SAMPLE, [['record'], ...setUp(SAMPLE)]), [
    'cellsAskedByGetState',
    size.rows,
    size.cols,
  ]);
  if (returned.length === 0 && (asked ?? 0) < area(size))
    return { message: 'getState leaves the array that it is given as it was.' };
  return {
    diagnosis: 'returns-new-array',
    message: `getState ${returned.length > 0 ? 'returns a new array' : 'reads the cells'}, but leaves the array that it is given as it was.`,
    hint: 'The caller looks only at their own array. Assigning to the parameter changes nothing for them; write into its entries.',
  };
}

/** The ways to make a board that a call is tried on: one for each constructor that works. */
function boardsToEdit(exam: Exam, pattern: Board): Call[][] {
  const [player, size] = [playerOf(exam), sizeOf(pattern)];
  if (!canPlay(player, size)) return [];
  const sized = exam.lost('size-constructor') ? [] : [[bySize(size)]];
  const first = player?.setUp(blank(size)) ?? sized[0] ?? [byState(blank(size))];
  return area(size) > LARGEST_TRIED_TWICE ? [first] : [first, ...sized];
}

/** Tries some short trials, one after another, on the boards of each constructor. */
function onEachBoard(exam: Exam, pattern: Board, whole: Line[], parts: Line[][]): Scenario | undefined {
  const scenarios = boardsToEdit(exam, pattern).map((setUp) =>
    simplestOf(exam, scenarioOf(pattern, setUp, ...whole), () =>
      parts.map((lines) => scenarioOf(pattern, setUp, ...lines)),
    ),
  );
  return scenarios.find((scenario) => wentWrong(attempt(exam, scenario))) ?? scenarios[0];
}

function explainArgument(trial: Trial, call: string): Explanation {
  const calls = callsOf(trial.scenario);
  if (calls.at(-1)?.[0] === 'readGiven') return keepsArgument(call, 'changes the array that it is given.');
  if (calls.at(-2)?.[0] !== 'flipGiven') return wrongCells(trial, call);
  return keepsArgument(
    call,
    'ties the board to the array that it is given: changing the array changes the board.',
  );
}

export function expectSetState(exam: Exam): void {
  expectContract(exam, {
    criterion: 'set-state',
    scenario(pattern) {
      const set = (state: Board): Line => ({ call: ['setState', state] });
      const parts: Line[][] = [
        [set(pattern), shows(exam, pattern)],
        [set(pattern), set(inverse(pattern)), shows(exam, inverse(pattern))],
        [set(inverse(pattern)), set(pattern), shows(exam, pattern)],
        [set(pattern), { call: ['readGiven'], expected: pattern }],
        [set(pattern), { call: ['flipGiven'] }, shows(exam, pattern)],
      ];
      return onEachBoard(exam, pattern, parts.flat(), parts);
    },
    explain: (trial) => explainArgument(trial, 'setState'),
  });
  const [setUp = []] = boardsToEdit(exam, SAMPLE);
  expectToLetGo(exam, SAMPLE, [...setUp, ['setState', SAMPLE]], 'setState');
}

export function expectToggleState(exam: Exam): void {
  expectContract(exam, {
    criterion: 'toggle-state',
    scenario(pattern) {
      const toggling = togglingTwice.bind(null, blank(sizeOf(pattern)), (board) => shows(exam, board));
      const spots = spotsToTry(pattern);
      return onEachBoard(
        exam,
        pattern,
        toggling(spots),
        spots.map((at) => toggling([at])),
      );
    },
    explain: (trial) => ({
      ...wrongCells(trial, 'toggleState'),
      hint: 'It should flip one cell, whether that cell is alive or dead.',
    }),
  });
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
      if (wentWrong(attempt(exam, scenario)))
        return inheritsFromSetState(exam, pattern) ? undefined : scenario;
      return scenarioOf(pattern, [made, ['flipGiven']], shows(exam, pattern));
    },
    explain: (trial) => explainArgument(trial, 'new LifeBoard(state)'),
  });
  if (!goesThroughLostSetState(exam, SAMPLE))
    expectToLetGo(exam, SAMPLE, [byState(SAMPLE)], 'new LifeBoard(state)');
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
