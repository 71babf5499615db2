// Picks the lines to show for a failure, and says what happened on each. It never says how to change them.
import type { SourceFile } from '../../files/submission';
import type { SourceLine } from '../../result';
import { sentences } from '../../words';
import type { Suspect } from '../advisor';
import type { Compilation } from '../compile/compile';
import { functionAt, isWithin, linesIn, type Place, type Pointer, samePlace } from '../compile/places';
import { placeIn, type Script } from '../compile/script';
import type { Statement } from '../compile/statements';
import type { Edit } from '../repair/edits/edit';
import type { Crash, Verdict } from '../verdict';
import type { Oddity } from './oddity';
import { unfinishedPlace } from './unfinished';

const MOST_LINES = 3;
/** A suspect that weighs this much less than the first is no rival to it, and is not worth showing after it. */
const LARGEST_GAP = { toRival: 4, toShow: 1.5 };
const MOST_RIVALS = 20;
const LONGEST_SOURCE_LINE = 200;

export const CRASH_NOTES: Readonly<Record<Crash['kind'], string>> = {
  threw: 'The error was thrown here.',
  stub: 'This line stops the method.',
  missing: 'The call was made here.',
  endless: 'It was still going round here when it was stopped.',
  'too-deep': 'This call kept coming back to itself.',
  'out-of-memory': 'It was still going round here when the memory ran out.',
};
export const WHOLE_CLASS = 'This is about the whole class, and not about one line.';
export const ONLY_METHOD = 'Only the method is known: look in here first.';

/** An edit that has been found for a failure. It is evidence only if it is proven. */
export interface FoundEdit {
  readonly edit: Edit & { readonly script: Script; readonly place: Place; readonly ends?: Oddity };
  readonly isProven: boolean;
  readonly needsMore?: boolean;
}

export function pointersFor(
  { outline, files }: Pick<Compilation, 'outline' | 'files'>,
  { crash, failure, run, places = [] }: Verdict,
  suspects: readonly Suspect[],
  found?: FoundEdit,
): Pointer[] {
  const hasRun = (statement: Statement): boolean =>
    [...(failure?.trace?.values() ?? [])].some((ran) => ran.has(statement));
  const noteAt = (place: Place): string => {
    if (crash && samePlace(place, crash.place)) return CRASH_NOTES[crash.kind];
    const suspect =
      suspects.find(({ statement }) => samePlace(statement, place)) ??
      suspects.find(({ statement }) => isWithin(place, statement));
    return suspect ? (suspect.note ?? whatHappenedAt(suspect.statement, hasRun(suspect.statement))) : '';
  };
  const noted = ({ file, line }: Place): Pointer => ({ file, line, note: noteAt({ file, line }) });
  const atCrash = crash?.place ? [noted(crash.place)] : [];

  const { place, isAddition, hidesCrash, ends } = found?.edit ?? {};
  const odd = found?.edit.ends && placeIn(found.edit.script, found.edit.ends.node.getStart());
  const [first] = suspects;
  // A statement that is missing from an empty body can be made up for in other places too.
  const isMadeUpFor = isAddition && !ends && first?.statement.isEmpty;
  if (place && found?.isProven && !hidesCrash && !isMadeUpFor) {
    const aside = run?.substitution ? ', leaving aside any other mistake' : '';
    const { clue } = withClueAt(place, suspects) ?? {};
    const method = isAddition ? functionAt(outline, place) : undefined;
    const unfinished = method && unfinishedPlace(files, method);
    const note = sentences(
      isAddition && 'Something seems to be missing at about this point.',
      !isAddition &&
        ((samePlace(odd, place) && ends?.note) || (samePlace(place, crash?.place) ? noteAt(place) : clue)),
      `With ${changeInWords(found.edit)}, these tests pass${found.needsMore ? ' once one more mistake is fixed too' : aside}.`,
    );
    return distinctPointers([
      ...(unfinished ? [unfinished] : []),
      { ...place, note },
      ...(isAddition ? uncalledIn(found.edit, { outline, files }) : otherLinesOf(found.edit)),
      ...copiesOf(place, suspects),
      ...atCrash,
    ]);
  }
  if (odd && !isAddition) return distinctPointers([{ ...odd, note: ends?.note }, ...atCrash]);

  const hiding =
    place && hidesCrash && found?.isProven
      ? [
          {
            ...place,
            note: sentences(
              samePlace(place, crash?.place) && noteAt(place),
              `In the failing case, a value that this line ${samePlace(place, crash?.place) ? 'needs' : 'or one soon after it needs'} is not there.`,
            ),
          },
        ]
      : [];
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
  if (unfinished.length > 0) return distinctPointers(unfinished);
  // A line that is right is worse than no line, so one that nothing sets apart from the others is not shown.
  const isThin =
    method &&
    hiding.length === 0 &&
    !crash?.place &&
    (likely[0].note === undefined || isOneOfMany(likely)) &&
    method.statementCount > 0 &&
    likely.length > 1;
  if (isThin) return [{ file: method.file, line: method.line, note: ONLY_METHOD }];
  const pointers = distinctPointers([
    ...hiding,
    ...worthShowing(likely, suspects)
      .slice(0, MOST_LINES - atCrash.length - hiding.length)
      .map(({ statement, place: shown = statement }) => ({ ...shown, note: noteAt(statement) }))
      .map((each, index) =>
        index > 0 || crash || likely[0].statement.isEmpty
          ? each
          : { ...each, note: sentences(each.note, 'The mistake may be here, or nearby.') },
      ),
    ...copiesOf(likely[0]?.statement, suspects),
    ...atCrash,
  ]);
  return pointers.length > 0 ? pointers : [...places];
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
    ({ statement, weight }) =>
      weight >= others[0].weight - LARGEST_GAP.toShow &&
      (statement.kind === 'field' || statement.within?.line === others[0].statement.within?.line),
  );
  const isOddLoop = (statement: Statement): boolean => statement.kind === 'loop' && !isUsualLoop(statement);
  const outer = shown.slice(0, 1).find(({ statement }) => isOddLoop(statement))?.statement;
  const inner = all.filter(
    ({ statement }) => outer && isOddLoop(statement) && statement.restsOn.includes(outer),
  );
  return [...new Set([...shown, ...inner])];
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

/** A private method that nothing calls until the edit does. */
function uncalledIn(
  { script, changes }: FoundEdit['edit'],
  { outline, files }: Pick<Compilation, 'outline' | 'files'>,
): Pointer[] {
  const [, called] = /\bthis\.(#?\w+)\(/.exec(changes.map(({ text }) => text).join()) ?? [];
  return outline.functions
    .filter(
      ({ file, name }) => file === script.file && name === called && !script.javaScript.includes(`.${name}`),
    )
    .filter(({ file, line }) => /^\s*(private\b|#)/.test(linesIn(files, file)[line - 1]))
    .map(({ file, line }) => ({ file, line, note: 'Nothing calls this method.' }));
}

function withClueAt(place: Place | undefined, suspects: readonly Suspect[]): Suspect | undefined {
  return suspects.find(({ clue, statement }) => clue && samePlace(statement, place));
}

/** For an odd statement that stands twice in its method: the other place. */
function copiesOf(place: Place | undefined, suspects: readonly Suspect[]): Pointer[] {
  const odd = withClueAt(place, suspects)?.statement;
  return suspects
    .map(({ statement }) => statement)
    .filter(({ text, within }) => text === odd?.text && samePlace(within, odd.within))
    .map(({ file, line }) => ({
      file,
      line,
      note: 'This is the same statement. Either may be the one to change.',
    }));
}

/** The other lines that an edit changes in the same way. */
function otherLinesOf({ script, changes, isMove }: FoundEdit['edit']): Pointer[] {
  return (isMove || changes.length === 1 ? [] : changes)
    .flatMap(({ start }) => placeIn(script, start) ?? [])
    .map((place) => ({ ...place, note: 'This line goes with it.' }));
}

function changeInWords(edit: FoundEdit['edit']): string {
  if (edit.isAddition) {
    const [{ start }] = edit.changes;
    const isBefore = edit.changes.length === 1 && start <= edit.node.getStart();
    return `a little more code ${isBefore ? 'just before this statement' : 'there'}`;
  }
  if (edit.isMove) {
    const takenOut = edit.changes.filter(({ text }) => text === ';');
    return `the work of this statement${takenOut.length > 1 ? ' and those after it' : ''} done at another moment`;
  }
  if (!isSpread(edit)) return 'a small change to this line';
  return otherLinesOf(edit).some((other) => !samePlace(other, edit.place))
    ? 'a change here and on the lines that go with this one'
    : 'a change to the statement that begins here';
}

function isSpread({ script, place, changes }: FoundEdit['edit']): boolean {
  return changes.some(
    ({ start, end, text }) =>
      (changes.length > 1 && !samePlace(placeIn(script, start), place)) ||
      // The compiler may lay out one line of the student's as several.
      (/\w/.test(text) &&
        /\n *\w/.test(script.javaScript.slice(start, end).trim()) &&
        !samePlace(placeIn(script, start), placeIn(script, end - 1))),
  );
}

export function whatHappenedAt(statement: Statement, hasRun: boolean): string {
  const { kind, isEmpty, within } = statement;
  const name = kind === 'loop' || kind === 'condition' ? kind : 'line';
  if (isEmpty) return `This ${kind === 'empty method' ? 'method' : name} has nothing in its body.`;
  if (kind === 'field') return 'The field gets its first value here, if it gets one.';
  if (!within) return 'This runs once, when the file is loaded.';
  return hasRun
    ? `This ${name} ${name === 'line' ? 'ran' : 'was reached'} in the failing case.`
    : 'This line never ran in the smallest failing case.';
}

export function distinctPointers(pointers: readonly Pointer[]): Pointer[] {
  return pointers
    .filter((one, index) => pointers.findIndex((other) => samePlace(one, other)) === index)
    .slice(0, MOST_LINES)
    .map(({ file, line, note }) => ({ file, line, note }));
}

/** The lines with their text, for the result record. */
export function sourceLines(places: readonly Pointer[], files: readonly SourceFile[]): SourceLine[] {
  return places.flatMap(({ file, line, note }) => {
    const text = linesIn(files, file)[line - 1] as string | undefined;
    return text === undefined
      ? []
      : [{ file, line, text: text.trim().slice(0, LONGEST_SOURCE_LINE), ...(note && { note }) }];
  });
}
