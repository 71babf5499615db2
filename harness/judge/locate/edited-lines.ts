// The lines to show where an edit has made the tests pass. They say how large the edit was, and never what it was.
import { sentences } from '../../words';
import type { Suspect } from '../advisor';
import type { Compilation } from '../compile/compile';
import { functionAt, linesIn, type Pointer, samePlace, type Span } from '../compile/places';
import { placeIn } from '../compile/script';
import { type Failing, twinOf } from './failing';
import type { Candidate, FoundEdit } from './found-edit';
import { MOST_LINES } from './pointers';
import { unfinishedPlace } from './unfinished';

export function editedLines(
  { compilation, verdict: { crash, run }, suspects, noteAt }: Failing,
  { edit, needsMore }: FoundEdit,
): Pointer[] {
  const { place, isAddition } = edit;
  const aside = run?.substitution || compilation.isRepaired ? ', leaving aside any other mistake' : '';
  const passes = `With ${changeInWords(edit)}, these tests pass${needsMore ? ' once one more mistake is fixed too' : aside}.`;
  const marked = suspects.find(
    ({ clue, statement, place: own = statement }) => clue && samePlace(own, place),
  );
  if (isAddition) {
    const method = functionAt(compilation.outline, place);
    const unfinished = method && unfinishedPlace(compilation.files, method);
    return [
      ...(unfinished ? [unfinished] : []),
      ...commentedOut(edit, compilation.files, method),
      { ...place, note: sentences('Something seems to be missing at about this point.', passes) },
      ...uncalledIn(edit, compilation),
      ...twinOf(marked),
    ];
  }
  const odd = oddLineOf(edit);
  const seen =
    (samePlace(odd, place) && odd?.note) || (samePlace(place, crash?.place) ? noteAt(place) : marked?.clue);
  return [
    { ...place, note: sentences(seen, passes) },
    ...otherLinesOf(edit),
    ...twinOf(marked),
    ...cluesBeside(edit, suspects),
  ];
}

/** An edit may only make up for a line of the same method that is wrong on its face. */
function cluesBeside({ statement: edited }: Candidate, suspects: readonly Suspect[]): Pointer[] {
  return suspects
    .filter(({ clue, statement }) => clue && samePlace(statement.within, edited?.within))
    .slice(0, 1)
    .map(({ clue, statement, place = statement }) => ({ ...place, note: clue }));
}

/** The line that was wrong on its face, if the edit puts one right. */
export function oddLineOf({ script, ends }: Candidate): Pointer | undefined {
  const place = ends && placeIn(script, ends.node.getStart());
  return place && { ...place, note: ends.note };
}

/** A comment in the edited method that holds the call which the edit puts in. */
function commentedOut(edit: Candidate, files: Compilation['files'], method: Span | undefined): Pointer[] {
  const called = calledBy(edit);
  if (!called || !method) return [];
  const { file, line, lastLine } = method;
  const index = linesIn(files, file)
    .slice(line, lastLine)
    .findIndex((text) => text.replace(/\s/g, '').startsWith(`//this.${called}(`));
  return index < 0 ? [] : [{ file, line: line + index + 1, note: 'This call is a comment, and never runs.' }];
}

function calledBy({ changes }: Candidate): string | undefined {
  return /\bthis\.(#?\w+)\(/.exec(changes.map(({ text }) => text).join())?.[1];
}

/** A private method that nothing calls until the edit does. */
function uncalledIn(edit: Candidate, { outline, files }: Pick<Compilation, 'outline' | 'files'>): Pointer[] {
  const [{ script }, called] = [edit, calledBy(edit)];
  return outline.functions
    .filter(
      ({ file, name }) => file === script.file && name === called && !script.javaScript.includes(`.${name}`),
    )
    .filter(({ file, line }) => /^\s*(private\b|#)/.test(linesIn(files, file)[line - 1]))
    .map(({ file, line }) => ({ file, line, note: 'Nothing calls this method.' }));
}

/** The other lines that an edit changes in the same way. */
function otherLinesOf({ script, changes, isMove }: Candidate): Pointer[] {
  return (isMove || changes.length === 1 ? [] : changes)
    .filter(({ start, end, text }) => start < end || !text.endsWith(';'))
    .flatMap(
      ({ start, end }) =>
        placeIn(script, start + Math.max(script.javaScript.slice(start, end).search(/\S/), 0)) ?? [],
    )
    .map((place) => ({ ...place, note: 'This line goes with it.' }));
}

function changeInWords(edit: Candidate): string {
  if (edit.isAddition) {
    const [{ start }] = edit.changes;
    const isBefore = edit.changes.length === 1 && start <= edit.node.getStart();
    return `a little more code ${isBefore ? 'just before this statement' : 'there'}`;
  }
  if (edit.isMove) {
    const takenOut = edit.changes.filter(({ text }) => text === ';');
    return `this statement${takenOut.length > 1 ? ' and those after it' : ''} run at a different time`;
  }
  if (!isSpread(edit)) {
    return `a ${edit.changes.some(({ text }) => text === ';') ? '' : 'small '}change to this line`;
  }
  return otherLinesOf(edit).some((other) => !samePlace(other, edit.place))
    ? `a change here and on other lines${new Set(otherLinesOf(edit).map(({ line }) => line)).size >= MOST_LINES ? ', which may not all be shown' : ''}`
    : 'a change to the statement that begins here';
}

function isSpread({ script, place, changes }: Candidate): boolean {
  return changes.some(
    ({ start, end, text }) =>
      (changes.length > 1 && !samePlace(placeIn(script, start), place)) ||
      // The compiler may lay out one line of the student's as several.
      (/\w|^;$/.test(text) &&
        /\n *\w/.test(script.javaScript.slice(start, end).trim()) &&
        !samePlace(placeIn(script, start), placeIn(script, end - 1))),
  );
}
