import { OFF_BOARD, SWAPPED_AXES } from '../checks/crashes';
import { holds, type Player } from '../checks/player';
import { explainStatic, SHARED_CELLS } from '../checks/sharing';
import type { Exam } from '../exam';
import { area, differences, sameBoard, sizeOf, transposed, type Board, type Size } from '../life/board';
import { boards, fixedBoards, OBLONGS } from '../life/generators';
import {
  attempt,
  callsOf,
  crashIn,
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
import { blocked, fail, type Explanation } from '../verdict';
import { playerOf } from './access';
import type { PublicCall } from './driver';
import { crashedInWiring, sharesCells } from './layout';
import { byGetState } from './makers';

/** The criterion that answers for each operation. */
const OWNERS: Readonly<Record<string, string>> = {
  create: 'size-constructor',
  createFrom: 'state-constructor',
  setState: 'set-state',
  toggle: 'toggle-state',
  getState: 'get-state',
  getStateOver: 'get-state',
};

/** What one of the board's calls should do, given a pattern to try it with. */
export interface Contract {
  readonly criterion: string;
  /** Gives nothing for a pattern on which the call cannot be tried. */
  scenario(pattern: Board): Scenario | undefined;
  /** What to say of a wrong board, once the mistakes that any call can make are ruled out. */
  explain(trial: Trial, pattern: Board): Explanation;
}

export function scenarioOf(pattern: Board, calls: readonly Call[], ...lines: Line[]): Scenario {
  return { cells: area(sizeOf(pattern)), lines: [...doing(calls), ...lines] };
}

/** Reads the board in a way that works, or through `getState` if none does. */
export function shows(exam: Exam, expected: Board): Line {
  return { call: (playerOf(exam)?.read ?? byGetState)(sizeOf(expected)), expected };
}

export function canPlay(player: Player | undefined, size: Size): boolean {
  return player === undefined || holds(player, size);
}

/** Checks a contract on boards of every shape, and charges a failure to the call that is at fault. */
export function expectContract(exam: Exam, contract: Contract): void {
  const inWiring = (pattern: Board, scenario: Scenario): boolean => {
    const crash = crashIn(exam, callsOf(scenario), scenario.cells);
    return crash !== undefined && crashedInWiring(exam, crash, sizeOf(pattern));
  };
  let tried = false;
  const trial = failingTrial(exam, boards(), (pattern) => {
    const scenario = contract.scenario(pattern);
    if (!scenario || inWiring(pattern, scenario)) return undefined;
    tried = true;
    return scenario;
  });
  if (!tried) {
    blocked(exam.lost('size-constructor') ? 'size-constructor' : 'edge-neighbours', {
      message: 'No board can be made to try this on.',
    });
  }
  if (!trial) return;

  const finding = findingOf(
    trial,
    commonMistake(exam, contract, trial) ?? contract.explain(trial, trial.value),
  );
  const other = otherCallAtFault(exam, contract.criterion, trial, finding);
  if (other) blocked(other, finding);
  fail(finding);
}

function commonMistake(
  exam: Exam,
  contract: Contract,
  trial: Trial & { value: Board },
): Explanation | undefined {
  const { crash, mismatch, scenario, value: pattern } = trial;
  if (crash && crash.kind !== 'threw') return undefined;
  const making = callsOf(scenario).slice(0, 1);
  if (!crash && sharesCells(exam, making, sizeOf(pattern)) && contract.criterion !== 'get-state') {
    return SHARED_CELLS;
  }

  if (swapsAxes(exam, contract)) return SWAPPED_AXES;
  if (crash?.miss && crash.miss.among !== 'other' && crash.miss.length > 0 && playerOf(exam)) {
    return { ...OFF_BOARD, hint: 'The last row and the last column are numbered one less than their count.' };
  }
  return mismatch && !playerOf(exam) ? explainStatic(exam, making) : undefined;
}

/** A square board comes out right or mirrored, and if right, then both a wide and a tall one go wrong. */
function swapsAxes(exam: Exam, contract: Contract): boolean {
  const failuresOn = (size: Size): Trial[] =>
    fixedBoards(size, 4)
      .flatMap((pattern) => contract.scenario(pattern) ?? [])
      .map((scenario) => attempt(exam, scenario))
      .filter(wentWrong);
  const squares = failuresOn({ rows: 4, cols: 4 });
  return squares.length > 0
    ? squares.every(({ mismatch }) => mismatch && sameBoard(mismatch.actual, transposed(mismatch.expected)))
    : OBLONGS.every((size) => failuresOn(size).length > 0);
}

/** Another criterion whose call is the real cause: it crashed, it hides the board, or this call goes through it. */
function otherCallAtFault(
  exam: Exam,
  criterion: string,
  { crash, scenario }: Trial,
  { diagnosis }: Explanation,
): string | undefined {
  if (crash?.operation === 'load') return undefined;
  const owner = crash && OWNERS[crash.operation];
  if (!playerOf(exam)) {
    if (owner && owner !== criterion) return owner;
    const hider = ['size-constructor', 'get-state'].find((id) => id !== criterion && exam.lost(id));
    if (hider && !crash && !diagnosis) return hider;
  }
  if (diagnosis === 'shared-cells') return undefined;
  const calls = callsOf(scenario);
  const own = calls.findLastIndex(([operation]) => OWNERS[operation] === criterion);
  if (own < 0) return undefined;
  const lost = lostMethodsUsedBy(exam, calls.slice(0, own), calls[own] as PublicCall, scenario.cells);
  return lost.find((id) => id !== criterion);
}

export function lostMethodsUsedBy(
  exam: Exam,
  before: readonly Call[],
  call: PublicCall,
  cells: number,
): string[] {
  const used = lastAnswer<string[]>(exam, [...before, ['methodsUsedBy', call]], cells) ?? [];
  return used
    .map((method) => (method === 'setState' ? 'set-state' : 'toggle-state'))
    .filter((id) => exam.lost(id));
}

/** Says which way the wrong cells are wrong, which usually points at the mistake. */
export function wrongCells({ mismatch }: Trial, call: string): Explanation {
  if (!mismatch) return { message: `${call} does not finish.` };
  const { expected, actual } = mismatch;
  const wrong = differences(expected, actual).map(({ row, col }) => expected[row][col]);
  if (actual.length !== expected.length || actual.some((row) => row.length !== expected[0].length)) {
    return { message: `After ${call}, the rows and columns are not as many as they should be.` };
  }
  if (wrong.every((alive) => !alive)) {
    return { message: `After ${call}, some cells are alive that should be dead.` };
  }
  if (wrong.every((alive) => alive)) {
    return { message: `After ${call}, some cells are dead that should be alive.` };
  }
  return { message: `After ${call}, the board is not as it should be.` };
}
