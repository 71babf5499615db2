// Explains a failure of `simultaneous-update`.
import { type Board, sameBoard, sizeOf } from '../../../../spec/life/board';
import { BUSY_BOARDS, FIVE_BY_FIVE } from '../../../../spec/life/fixed-boards';
import { nextGeneration } from '../../../../spec/life/game';
import type { Explanation } from '../../../judge/verdict';
import { callsToMake, callToRead, sizeKey } from '../../calls';
import type { Substitution } from '../../substitution';
import { nextInTheirGame } from '../../their-game';
import { stepped, stepping, workingAdapter } from '../infer/adapters';
import { GENERATIONS } from '../infer/carry-over';
import { inferredAtCentre, inferredRule } from '../infer/rule';
import { inferredWiring } from '../infer/wiring';
import { unwrittenStep } from '../lacks';
import type { Subject, Tryout } from '../subject';
import { explainLoopOverrun, fixedOutcome, IN_PLACE } from './claims';
import { explainStatic, type Found, inputOf, type Shown, withAttempt } from './evidence';
import { type CellsShowing, cellsWrongIn, explainCarryOver, simplest, wrongStep } from './wrong-step';

const OTHER_BOARDS = 4;

export function explainOrder(shown: Shown): Found {
  const { subject, run, failure } = shown;
  const adapter = workingAdapter(subject);
  if (!adapter) return withAttempt(subject, unwrittenStep(subject), { message: '' });
  const start = inputOf(failure) ?? BUSY_BOARDS[0];
  if (/plan\(\) changes nothing/.test(failure.title)) {
    const attempt = subject.attempt(
      [...callsToMake(adapter, start), ['plan'], callToRead(adapter, sizeOf(start))],
      start,
    );
    return withAttempt(subject, attempt, {
      message: "The grid's plan() changes the cells. Nothing should change until act() is called.",
      hint: 'The pictures show the grid after plan() alone.',
    });
  }
  const shared =
    inferredAtCentre(subject)?.kind !== 'crashes' &&
    explainStatic(subject, callsToMake(adapter, BUSY_BOARDS[0]));
  if (shared) {
    const attempt = subject.attempt(stepping(adapter, start), start);
    return { ...withAttempt(subject, attempt, shared as Explanation), places: shared.places };
  }
  if (!inferredRule(subject)) {
    return explainStepWithoutRule(subject, subject.attempt(stepping(adapter, start), start));
  }
  const later = /carries nothing over/.test(failure.title) ? explainCarryOver(shown) : undefined;
  if (later) return later;

  const cellsShowing = cellsWrongIn(subject, run.substitution);
  const attempt = subject.attempt(stepping(adapter, start, GENERATIONS), start);
  if (attempt.crash) return withAttempt(subject, attempt, { message: '' });
  return wrongStep(
    subject,
    boardThatShows(shown, start, cellsShowing),
    cellsShowing,
    IN_PLACE.isTrueOf(subject) ? IN_PLACE : { message: 'A step does not give the next generation.' },
  );
}

/** A small board on which cells go wrong by the order. One is best that the program's other mistakes leave alone. */
function boardThatShows({ subject, run }: Shown, start: Board, cellsShowing: CellsShowing): Board {
  const { hasRightWiring } = inferredWiring(subject, FIVE_BY_FIVE);
  // A wrong wiring has been worked out for one size alone.
  const shows = (board: Board): boolean =>
    (hasRightWiring || sizeKey(sizeOf(board)) === sizeKey(sizeOf(start))) && cellsShowing(board).length > 0;
  const theirs: Partial<Substitution> = run.substitution ?? {};
  const showsNoOther = (board: Board): boolean =>
    sameBoard(
      nextInTheirGame(board, theirs, subject.game, () => stepped(subject, board) ?? []),
      nextGeneration(board, subject.game),
    );
  let first: Board | undefined;
  for (const each of [start, ...BUSY_BOARDS.slice(0, OTHER_BOARDS)].filter(shows)) {
    const smallest = simplest(subject, each, shows);
    if (showsNoOther(smallest)) return smallest;
    first ??= smallest;
  }
  return first ?? start;
}

/** For a step that no rule, neighbours and order can explain. */
function explainStepWithoutRule(subject: Subject, attempt: Tryout): Found {
  const inferred = inferredAtCentre(subject);
  const overrun = attempt.crash && explainLoopOverrun(subject, attempt.crash, attempt.scenario.size);
  let explanation: Explanation = overrun ?? { message: 'A step does not give the next generation.' };
  if (inferred?.kind === 'looks-beyond-neighbours') {
    explanation = {
      message: 'What becomes of a cell depends on more than its own old state and those of its neighbours.',
      hint: 'Does a cell change before its neighbours have counted it? Does a step move every cell on, and just once?',
    };
  } else if (inferred?.kind === 'ignores-neighbours') {
    const claim = fixedOutcome(inferred.fixedStates);
    // What was seen of the middle cell in one step is said of all only if it is true of all.
    explanation = claim.isTrueOf(subject, attempt)
      ? claim
      : {
          ...explanation,
          hint: `Does each part of a step reach every cell? ${claim.hint}`,
        };
  }
  return withAttempt(subject, attempt, explanation);
}
