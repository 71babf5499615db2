// Explains a failure of `simultaneous-update`.
import { sizeOf } from '../../../../spec/life/board';
import { BUSY_BOARDS, FIVE_BY_FIVE } from '../../../../spec/life/fixed-boards';
import type { Explanation } from '../../../judge/verdict';
import { callsToMake, callToRead } from '../../calls';
import { stepping, workingAdapter } from '../infer/adapters';
import { GENERATIONS } from '../infer/carry-over';
import { inferredAtCentre, inferredRule } from '../infer/rule';
import { inferredWiring } from '../infer/wiring';
import { unwrittenStep } from '../lacks';
import type { Subject, Tryout } from '../subject';
import { fixedOutcome, IN_PLACE } from './claims';
import { explainStatic, type Found, inputOf, type Shown, withAttempt } from './evidence';
import { cellsWrongIn, explainCarryOver, simplest, wrongStep } from './wrong-step';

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
  const { hasRightWiring } = inferredWiring(subject, FIVE_BY_FIVE);
  const smallest =
    hasRightWiring && cellsShowing(start).length > 0
      ? simplest(subject, start, (each) => cellsShowing(each).length > 0)
      : start;
  const attempt = subject.attempt(stepping(adapter, start, GENERATIONS), start);
  if (attempt.crash) return withAttempt(subject, attempt, { message: '' });
  return wrongStep(
    subject,
    smallest,
    cellsShowing,
    IN_PLACE.isTrueOf(subject) ? IN_PLACE : { message: 'A step does not give the next generation.' },
  );
}

/** For a step that no rule, neighbours and order can explain. */
function explainStepWithoutRule(subject: Subject, attempt: Tryout): Found {
  const inferred = inferredAtCentre(subject);
  let explanation: Explanation = { message: 'A step does not give the next generation.' };
  if (inferred?.kind === 'looks-beyond-neighbours') {
    explanation = {
      message:
        'A cell does not always get the same next state, though it and the cells around it begin the step alike.',
      hint: 'Does a cell change before its neighbours have counted it? Does a step move every cell on, and just once?',
    };
  } else if (inferred?.kind === 'ignores-neighbours') {
    const claim = fixedOutcome(inferred.fixedStates);
    // What was seen of the middle cell in one step is said of all only if it is true of all.
    explanation = claim.isTrueOf(subject, attempt)
      ? claim
      : {
          hint: claim.hint,
          message:
            'In the first step, what becomes of a cell in the middle of a board does not depend on its neighbours.',
        };
  }
  return withAttempt(subject, attempt, explanation);
}
