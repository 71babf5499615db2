import type { Construction } from '../driver/recordings';
import type { Exam } from '../exam';
import { area, blank } from '../life/board';
import { lastAnswer } from '../scenario';
import { isWithin, samePlace, type Call, type Place } from '../subject';
import { blocked, fail, review } from '../verdict';
import { requireCells } from './built-board';
import { bySize, byState } from './makers';

const SIZE = { rows: 3, cols: 3 };

/** Follows both constructors as they run, to see whether the same lines make and wire the cells. */
export function expectSharedConstruction(exam: Exam): void {
  requireCells(exam);
  const sized = constructionBy(exam, bySize(SIZE), 'size-constructor');
  const stated = constructionBy(exam, byState(blank(SIZE)), 'state-constructor');
  const hint = 'Move what the two have in common into one method, and call it from both.';

  const wires = copies(exam, sized.wires, stated.wires);
  if (wires.length > 0) {
    fail({
      message: 'Each way of constructing has its own copy of the code that wires the cells.',
      hint,
      places: wires,
    });
  }

  const builds = copies(exam, sized.builds, stated.builds);
  const inLoop = (place: Place): boolean => exam.subject.outline.loops.some((loop) => isWithin(place, loop));
  if (builds.length > 0 && builds.every(inLoop)) {
    review({
      message: 'Each way of constructing has its own loops to make the cells.',
      hint,
      places: builds,
    });
  }
}

function constructionBy(exam: Exam, call: Call, criterion: string): Construction {
  const construction = lastAnswer<Construction>(exam, [['construction', call]], area(SIZE));
  return construction ?? blocked(criterion, { message: 'One of the constructors does not finish.' });
}

/** A line of each constructor's, if the two do the same work and have no line of it in common. */
function copies(exam: Exam, ...stacks: [readonly string[], readonly string[]]): Place[] {
  const [first, second] = stacks.map((each) => repeatedLines(exam, each));
  const isShared = first.some((place) => second.some((other) => samePlace(place, other)));
  return first.length > 0 && second.length > 0 && !isShared ? [first[0], second[0]] : [];
}

/** A line that runs once is a call of shared code, and no loop over the cells. */
function repeatedLines({ subject }: Exam, stacks: readonly string[]): Place[] {
  const places = stacks.flatMap((stack) => subject.locate(stack).slice(0, 1));
  return places.filter((place) => places.filter((other) => samePlace(place, other)).length >= area(SIZE) / 3);
}
