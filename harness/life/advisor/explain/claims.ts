// What feedback says of a program as a whole. Each claim has the check that it must pass before it is said.
import { type Board, fromPicture, sameBoard, type Size, sizeOf } from '../../../../spec/life/board';
import { BUSY_BOARDS, FIVE_BY_FIVE } from '../../../../spec/life/fixed-boards';
import { DIRECTIONS } from '../../../../spec/life/game';
import { type Explanation, usedUndefined } from '../../../judge/verdict';
import type { Adapter, Call } from '../../calls';
import { callsOf } from '../../scenario';
import {
  CENTRE,
  hasSharedVariables,
  referencesOn,
  stepped,
  stepping,
  workingAdapter,
} from '../infer/adapters';
import { usesOldNextState } from '../infer/carry-over';
import type { FixedNextStates } from '../infer/inference';
import { inferredRule, isInBoardsLoop } from '../infer/rule';
import { sharesCells } from '../infer/storage';
import { inferredWiring, isWiredOtherwise } from '../infer/wiring';
import { type CallCrash, type Subject, type Tryout, wentWrong } from '../subject';
import { explainFixedStates } from './rule-mistakes';

export interface Claim extends Explanation {
  /** @param tryout The calls that are shown with it, and how they went wrong. */
  isTrueOf(subject: Subject, tryout?: Tryout): boolean;
}

/** Says nothing that the failing calls do not show. */
export const WITHOUT_A_CLAIM: Explanation = {
  message: 'A sequence of calls does not give the board that it should.',
};

/** The claim if it is true of this program, and otherwise words that claim nothing. */
export function checked(
  subject: Subject,
  { isTrueOf, ...explanation }: Explanation & Partial<Claim>,
  tryout?: Tryout,
): Explanation {
  return (isTrueOf?.(subject, tryout) ?? true)
    ? explanation
    : tryout?.crash
      ? { message: '' }
      : WITHOUT_A_CLAIM;
}

export const OFF_BOARD: Claim = {
  diagnosis: 'off-board-access',
  message: 'Your code reaches for a cell beyond the edge of the board, where there is none.',
  hint: 'Think of a cell on an edge, and of one in a corner. Is each of the four sides checked, and at just the right limit?',
  isTrueOf(subject, tryout) {
    const { crash } = tryout ?? {};
    if (crash?.operation !== 'step' || crash.miss) return crash !== undefined && usedUndefined(crash);
    // A neighbour that was stored before it was made leaves a gap in the middle of the board too.
    return (referencesOn(subject, FIVE_BY_FIVE)?.[CENTRE]?.length ?? DIRECTIONS.length) >= DIRECTIONS.length;
  },
};

export function explainLoopOverrun(subject: Subject, crash: CallCrash, size: Size): Explanation | undefined {
  if (!crash.miss || !isInBoardsLoop(subject, crash, size)) return undefined;
  const line = crash.miss.holds === 'arrays' ? 'row' : 'column';
  return {
    ...OFF_BOARD,
    message: `While it makes a generation, a loop runs ${crash.miss.index < 0 ? `before the first ${line}` : `past the last ${line}`}, and reaches for a cell beyond the edge of the board.`,
    hint: 'Check where that loop begins and ends, and which variable it moves on.',
  };
}

export const SWAPPED_AXES: Claim = {
  diagnosis: 'swapped-axes',
  message: 'Somewhere rows and columns are exchanged, or one is used for both.',
  hint: 'Follow your code by hand on a board of 3 rows and 4 columns, where the two are easy to tell apart.',
  // A square board of the right size cannot make such code throw.
  isTrueOf: (_, tryout) => !tryout?.crash || tryout.scenario.size.rows !== tryout.scenario.size.cols,
};

export const IN_PLACE: Claim = {
  diagnosis: 'updates-in-place',
  message:
    'Some cells count the new state of a neighbour and not its old one, so the cells do not all change at once.',
  hint: 'Every cell must decide from the old states alone, and none may take its next state until all have decided.',
  isTrueOf: (subject) =>
    inferredRule(subject) !== undefined && inferredWiring(subject, FIVE_BY_FIVE).isInPlace,
};

export const STALE: Claim = {
  diagnosis: 'stale-next-state',
  message: "A cell's next state is not worked out afresh every time, so an old one is left over and used.",
  hint: 'Does every path through your rules set the next state? If one leaves it alone because the cell stays as it is, all else that changes a cell must set it too.',
  isTrueOf: (subject, tryout) => tryout !== undefined && usesOldNextState(subject, tryout),
};

export const SHARED_CELLS: Claim = {
  diagnosis: 'shared-cells',
  message: 'One and the same cell stands in several places on your board, so they all change together.',
  hint: "That happens when one object is stored again and again, by a loop or by an array's fill method. Each place needs a cell of its own, and each row an array of its own.",
  isTrueOf: (subject, tryout) =>
    tryout !== undefined && sharesCells(subject, callsOf(tryout.scenario).slice(0, 1), tryout.scenario.size),
};

export const SHARED_BOARDS: Claim = {
  diagnosis: 'static-state',
  message: "Two boards get in each other's way: what is done to one changes the other.",
  hint: 'A static field, or a variable outside the class, exists only once. Each board and each cell needs its own.',
  isTrueOf(subject, tryout) {
    if (!hasSharedVariables(subject)) return false;
    const calls = tryout ? callsOf(tryout.scenario) : [];
    const alone = callsOnLastBoard(calls);
    return alone.length === calls.length || !wentWrong(subject.attempt(alone));
  },
};

function callsOnLastBoard(calls: readonly Call[]): Call[] {
  const last = calls.findLast(([name]) => name === 'use')?.[1] ?? 0;
  let board: unknown = 0;
  return calls.filter(([name, used]) => {
    if (name === 'use') board = used;
    return name !== 'use' && board === last;
  });
}

export const UNWIRED: Claim = {
  diagnosis: 'missing-neighbours',
  message: 'Your cells end up with no neighbours.',
  hint: 'Once all the cells exist, the constructor should give each cell the cells around it.',
  isTrueOf: (subject) =>
    [workingAdapter(subject), isWiredOtherwise(subject)].some(
      (adapter) =>
        adapter &&
        (referencesOn(subject, FIVE_BY_FIVE, adapter)?.every(({ length }) => length === 0) ?? false),
    ),
};

const CORNERS = fromPicture(['O...O', '.....', '.....', '.....', 'O...O']);

/** For a step in which what becomes of a cell does not depend on its neighbours. */
export function fixedOutcome(fixedStates: FixedNextStates): Claim {
  const outcomeOf = (start: Board): Board =>
    start.map((row) => row.map((alive) => (alive ? fixedStates.live : fixedStates.dead)));
  return {
    ...explainFixedStates(fixedStates),
    isTrueOf: (subject, tryout) =>
      [tryout?.scenario.start ?? BUSY_BOARDS[0], CORNERS, ...BUSY_BOARDS.slice(0, 6)].every(
        (start) =>
          sameBoard(
            subject.read(stepping(workingAdapter(subject) as Adapter, start, 2), sizeOf(start)) ?? [],
            outcomeOf(outcomeOf(start)),
          ) && sameBoard(stepped(subject, start) ?? [], outcomeOf(start)),
      ),
  };
}
