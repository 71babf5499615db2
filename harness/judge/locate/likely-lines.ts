// The lines to show where no edit has proven one. A line that is right is worse than no line.
import { sentences } from '../../words';
import type { Suspect } from '../advisor';
import { functionAt, type Pointer, samePlace } from '../compile/places';
import type { Statement } from '../compile/statements';
import { type Failing, twinOf } from './failing';
import { MOST_LINES, ONLY_METHOD, whatHappenedAt } from './pointers';
import { unfinishedPlace } from './unfinished';

/** A suspect that weighs this much less than the first is no rival to it, and is not worth showing after it. */
const LARGEST_GAP = { toRival: 4, toShow: 1.5 };
const MOST_RIVALS = 20;

/** @param known Lines that are shown in any case, before these. */
export function likelyLines(
  { compilation: { outline, files }, verdict: { crash }, suspects, noteAt }: Failing,
  known: readonly Pointer[],
): Pointer[] {
  // Had one number been the mistake, the search would have found its repair.
  const isNumber = ({ statement }: Suspect): number =>
    Number(!statement.within && /= *-?\d+;?$/.test(statement.text));
  const likely = suspects
    .filter(({ weight }) => weight > 0 && weight >= suspects[0].weight - LARGEST_GAP.toRival)
    .sort((a, b) => isNumber(a) - isNumber(b));
  const method = functionAt(outline, likely[0]?.statement);
  // Where no one line stands out, the mistake may be a line that is missing.
  const isOpen = !crash && likely.some(({ statement }) => !samePlace(statement, likely[0].statement));
  const methods = new Set(
    likely.slice(0, MOST_RIVALS).map(({ statement }) => functionAt(outline, statement)),
  );
  const unfinished = isOpen
    ? [...methods].flatMap((each) => (each && unfinishedPlace(files, each)) ?? [])
    : [];
  if (unfinished.length > 0) return unfinished;
  const isThin =
    method &&
    known.length === 0 &&
    !crash?.place &&
    (likely[0].note === undefined || isOneOfMany(likely)) &&
    method.statementCount > 0 &&
    likely.length > 1;
  if (isThin) return [{ file: method.file, line: method.line, note: ONLY_METHOD }];
  return [
    ...known,
    ...worthShowing(likely, suspects)
      .slice(0, MOST_LINES - (crash?.place ? 1 : 0) - known.length)
      .map(({ statement, place: shown = statement }) => ({ ...shown, note: noteAt(statement) }))
      .map((each, index) =>
        index > 0 || crash || likely[0].statement.isEmpty
          ? each
          : { ...each, note: sentences(each.note, 'The mistake may be here, or nearby.') },
      ),
    ...twinOf(likely[0]),
  ];
}

/**
 * The suspects in the first one's method that weigh about as much. A loop of the usual form is nearly always right, so
 * it gives way to any other line. Loops that are not of that form are mostly wrong alike, and are shown together.
 */
function worthShowing(likely: readonly Suspect[], all: readonly Suspect[]): Suspect[] {
  const mayBeShown = ({ statement, isUsual, note = whatHappenedAt(statement, true) }: Suspect): boolean =>
    !(isUsual ?? isUsualLoop(statement)) || note !== whatHappenedAt(statement, true);
  const others = likely.some(mayBeShown) ? likely.filter(mayBeShown) : likely;
  const shown = others.filter(
    ({ statement, weight, clue }) =>
      weight >= others[0].weight - LARGEST_GAP.toShow &&
      // Beside a line that is wrong on its face, one that only might be is a distraction.
      (clue ?? !others[0].clue) &&
      (statement.kind === 'field' || statement.within?.line === others[0].statement.within?.line),
  );
  // A further condition that nothing marks out is mostly right.
  const isPlainCondition = ({ statement, note }: Suspect): boolean =>
    statement.kind === 'condition' && note === whatHappenedAt(statement, true);
  const isOddLoop = (statement: Statement): boolean => statement.kind === 'loop' && !isUsualLoop(statement);
  const outer = shown.slice(0, 1).find(({ statement }) => isOddLoop(statement))?.statement;
  const inner = all.filter(
    ({ statement }) => outer && isOddLoop(statement) && statement.restsOn.includes(outer),
  );
  return [...new Set([...shown.slice(0, 1), ...inner, ...shown.filter((each) => !isPlainCondition(each))])];
}

/** A loop with a body, over all of something or from one before to one after, or a call that begins such a loop's callback. */
function isUsualLoop({ kind, isEmpty, text }: Statement): boolean {
  if (/^[\w.#[\]]+\([\w, ()]*=>[ {]*(\n|$)/.test(text)) return true;
  const head = text.replace(
    /= *([\w.]*) *- *1 *;\s*\w+ *(<= *(\1 *\+ *)?1|< *(\1 *\+ *)?2) *;|\[ *-1, *0, *1 *\]/,
    '',
  );
  return kind === 'loop' && !isEmpty && /^for\b(?!.*(\b[1-9]|<=| in ))/.test(head);
}

/** Whether the first suspect is one of many in its method that weigh the same. */
function isOneOfMany(likely: readonly Suspect[]): boolean {
  const [{ statement, weight }] = likely;
  const equals = likely.filter(
    (each) => each.weight === weight && samePlace(each.statement.within, statement.within),
  );
  return new Set(equals.map((each) => each.statement.line)).size > MOST_LINES + 1;
}
