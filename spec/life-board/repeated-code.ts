// Follows both constructors as they run, to see whether the same lines make and wire the cells.
import type { Finding } from '../diagnose/finding';
import { area, blank } from '../life/board';
import { CannotObserve } from '../observe/errors';
import { isWithin, samePlace, type Place } from '../observe/outline';
import type { Submission } from '../observe/submission';
import { bySize, calls } from './calls';
import { requireCells } from './design';

const SIZE = { rows: 3, cols: 3 };
const HINT = 'Move what the two have in common into one method, and call it from both.';

export function repeatedWiring(submission: Submission): Finding[] {
  const places = copies(submission, 'wires');
  return places.length > 0
    ? [
        {
          message: 'Each way of constructing has its own copy of the code that wires the cells.',
          hint: HINT,
          places,
        },
      ]
    : [];
}

export function repeatedBuilding(submission: Submission): Finding[] {
  const places = copies(submission, 'builds');
  const inLoop = (place: Place): boolean =>
    submission.subject.outline.loops.some((loop) => isWithin(place, loop));
  return places.length > 0 && places.every(inLoop)
    ? [{ message: 'Each way of constructing has its own loops to make the cells.', hint: HINT, places }]
    : [];
}

/** A line of each constructor's, if the two do the same work and have no line of it in common. */
function copies(submission: Submission, work: 'builds' | 'wires'): Place[] {
  requireCells(submission);
  const [first, second] = [bySize(SIZE), calls.createFrom(blank(SIZE))].map((call) => {
    const construction = submission.answer([], calls.construction(call), SIZE);
    // A constructor that stops after it has wired its cells has still shown which lines do that.
    if (!construction || (!construction.finished && construction.wires.length === 0)) {
      throw new CannotObserve('both constructors', submission.crashIn([call], SIZE));
    }
    return repeatedLines(submission, construction[work]);
  });
  const isShared = first.some((place) => second.some((other) => samePlace(place, other)));
  return first.length > 0 && second.length > 0 && !isShared ? [first[0], second[0]] : [];
}

/** A line that runs once is a call of shared code, and no loop over the cells. */
function repeatedLines({ subject }: Submission, stacks: readonly string[]): Place[] {
  const places = stacks.flatMap((stack) => subject.locate(stack).slice(0, 1));
  return places.filter((place) => places.filter((other) => samePlace(place, other)).length >= area(SIZE) / 3);
}
