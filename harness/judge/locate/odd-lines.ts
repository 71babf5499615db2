// While a criterion is blocked, no test can show a mistake of its own. A line that is wrong on its face still can.
import type { Note } from '../../files/submission';
import type { JudgedCriterion } from '../../result';
import type { Compilation } from '../compile/compile';
import type { Place } from '../compile/places';
import { placedOddities } from './oddities';

const MOST_NOTES = 2;

/** Notes on the sure oddities that are not on or beside a line that some criterion shows. */
export function notesOnOddLines(
  { scripts, problems }: Compilation,
  criteria: readonly JudgedCriterion[],
): Note[] {
  const isParsed = !problems.some(({ kind }) => kind === 'syntax');
  if (!isParsed || !criteria.some(({ status }) => status === 'blocked')) return [];
  const shown = criteria.flatMap(({ evidence }) => evidence?.source ?? []);
  const isNearShown = ({ file, line }: Place): boolean =>
    shown.some((each) => each.file === file && Math.abs(each.line - line) <= 1);
  return placedOddities(scripts)
    .filter(({ isSure, place }) => isSure && !isNearShown(place))
    .slice(0, MOST_NOTES)
    .map(({ place, note }) => ({
      message: `${place.file}, line ${place.line} is worth a look too. ${note}`,
    }));
}
