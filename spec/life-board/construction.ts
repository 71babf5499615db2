import { answerTo } from '../checks/player';
import type { Construction } from '../driver/recordings';
import type { Exam } from '../exam';
import { area, blank } from '../life/board';
import { isWithin, samePlace, type Place } from '../subject';
import { blocked, fail, review } from '../verdict';
import { bySize, byState } from './access';
import { scenarioOf } from './calls';
import { requireCells } from './built-board';

/** Follows both constructors as they run, to see whether the same lines make and wire the cells. */
export function expectSharedConstruction(exam: Exam): void {
  requireCells(exam);
  const size = { rows: 3, cols: 3 };
  const [sized, stated] = [bySize(size), byState(blank(size))].map((call, index) => {
    const construction = answerTo<Construction>(exam, scenarioOf(blank(size), []), ['construction', call]);
    const criterion = index === 0 ? 'size-constructor' : 'state-constructor';
    return construction ?? blocked(criterion, { message: 'One of the constructors does not finish.' });
  });
  const repeated = (part: keyof Construction): Place[] => {
    const [first, second] = [sized, stated].map((construction) => {
      const places = construction[part].flatMap((stack) => exam.subject.locate(stack).slice(0, 1));
      // A line that runs once is a call of shared code, and no loop over the cells.
      return places.filter(
        (place) => places.filter((other) => samePlace(place, other)).length >= area(size) / 3,
      );
    });
    const apart =
      first.length > 0 &&
      second.length > 0 &&
      !first.some((place) => second.some((other) => samePlace(place, other)));
    return apart ? [first[0], second[0]] : [];
  };
  const hint = 'Move what the two have in common into one method, and call it from both.';
  const [wires, builds] = [repeated('wires'), repeated('builds')];
  if (wires.length > 0)
    fail({
      message: 'Each way of constructing has its own copy of the code that wires the cells.',
      hint,
      places: wires,
    });
  const inLoop = (place: Place): boolean => exam.subject.outline.loops.some((loop) => isWithin(place, loop));
  if (builds.length > 0 && builds.every(inLoop)) {
    review({
      message: 'Each way of constructing has its own loops to make the cells.',
      hint,
      places: builds,
    });
  }
}
