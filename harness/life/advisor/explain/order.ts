// Explains a failure of `simultaneous-update`.
import { sizeOf } from '../../../../spec/life/board';
import { BUSY_BOARDS, FIVE_BY_FIVE } from '../../../../spec/life/fixed-boards';
import type { Explanation } from '../../../judge/verdict';
import { callsToMake, callToRead, type Way } from '../../calls';
import { GENERATIONS } from '../infer/carry-over';
import { centreFit, fittedRule } from '../infer/rule';
import { making, stepping, workingWay } from '../infer/ways';
import { wiringFit } from '../infer/wiring';
import { unwrittenStep } from '../lacks';
import type { Subject, Tryout } from '../subject';
import { fixedOutcome, IN_PLACE } from './claims';
import { explainStatic, type Found, inputOf, orAssignment, type Shown, withAttempt } from './evidence';
import { cellsWrongIn, explainCarryOver, simplest, wrongStep } from './wrong-step';

export function explainOrder(shown: Shown): Found {
  const { subject, run, failure } = shown;
  const way = workingWay(subject);
  if (!way) return withAttempt(subject, unwrittenStep(subject), { message: '' });
  const start = inputOf(failure) ?? BUSY_BOARDS[0];
  if (/plan\(\) changes nothing/.test(failure.title)) {
    const attempt = subject.attempt([...making(way, start), ['plan'], callToRead(way, sizeOf(start))], start);
    return withAttempt(subject, attempt, {
      message: "The grid's plan() changes the cells. Nothing should change until act() is called.",
    });
  }
  if (!fittedRule(subject)) return explainUnfittedStep(subject, subject.attempt(stepping(way, start), start));
  const later = /carries nothing over/.test(failure.title) ? explainCarryOver(shown) : undefined;
  if (later) return later;

  const cellsShowing = cellsWrongIn(subject, run.substitution);
  const { hasRightWiring } = wiringFit(subject, FIVE_BY_FIVE);
  const smallest =
    hasRightWiring && cellsShowing(start).length > 0
      ? simplest(subject, start, (each) => cellsShowing(each).length > 0)
      : start;
  const attempt = subject.attempt(stepping(way, start, GENERATIONS), start);
  if (attempt.crash) return withAttempt(subject, attempt, { message: '' });
  return wrongStep(
    subject,
    smallest,
    cellsShowing,
    IN_PLACE.isTrueOf(subject) ? IN_PLACE : { message: 'A step does not give the next generation.' },
  );
}

/** For a step that no rule, neighbours and order can explain. */
function explainUnfittedStep(subject: Subject, attempt: Tryout): Found {
  const fit = centreFit(subject);
  const shared =
    fit?.kind === 'crashes'
      ? undefined
      : explainStatic(subject, callsToMake(workingWay(subject) as Way, BUSY_BOARDS[0]));
  if (shared) return { ...withAttempt(subject, attempt, shared as Explanation), places: shared.places };
  let explanation: Explanation = { message: 'A step does not give the next generation.' };
  if (fit?.kind === 'looks-beyond-neighbours') {
    explanation = {
      message: "A cell's next state depends on more than the eight cells around it.",
      hint: 'One step should move every cell on by exactly one generation.',
    };
  } else if (fit?.kind === 'ignores-neighbours') {
    const claim = fixedOutcome(fit.fates);
    // What was seen of the middle cell in one step is said of all only if it is true of all.
    explanation = claim.isTrueOf(subject, attempt)
      ? claim
      : {
          hint: claim.hint,
          message:
            'In the first step, what becomes of a cell in the middle of a board does not depend on its neighbours.',
        };
  }
  return orAssignment(subject, withAttempt(subject, attempt, explanation));
}
