// Picks the lines to show for a failure, and says what happened on each. It never says how to change them.
import { sentences } from '../../words';
import type { Suspect } from '../advisor';
import { type Place, type Pointer, samePlace } from '../compile/places';
import type { Verdict } from '../verdict';
import { editedLines, oddLineOf } from './edited-lines';
import { type Failing, failingOf } from './failing';
import type { FoundEdit } from './found-edit';
import { likelyLines } from './likely-lines';
import { CRASH_NOTES, distinctPointers } from './pointers';

export function linesToShow(
  compilation: Failing['compilation'],
  verdict: Verdict,
  suspects: readonly Suspect[],
  found?: FoundEdit,
): Pointer[] {
  const { crash, places = [] } = verdict;
  const lines = distinctPointers([
    ...linesOfCause(failingOf(compilation, verdict, suspects), found),
    ...(crash?.place ? [{ ...crash.place, note: CRASH_NOTES[crash.kind] }] : []),
  ]);
  return lines.length > 0 ? lines : [...places];
}

function linesOfCause(failing: Failing, found: FoundEdit | undefined): Pointer[] {
  if (!found) return likelyLines(failing, []);
  const { edit, isProven } = found;
  // A statement that is missing from an empty body can be made up for in other places too.
  const isMadeUpFor = edit.isAddition && !edit.ends && failing.suspects[0]?.statement.isEmpty;
  if (isProven && !edit.hidesCrash && !isMadeUpFor) return editedLines(failing, found);
  const odd = oddLineOf(edit);
  if (odd && !edit.isAddition) return [odd];
  return likelyLines(failing, isProven && edit.hidesCrash ? [lackingValue(failing, edit.place)] : []);
}

/** An edit that only keeps an error from being thrown shows that a value is missing, and not why. */
function lackingValue({ verdict: { crash }, noteAt }: Failing, place: Place): Pointer {
  const isAtCrash = samePlace(place, crash?.place);
  const note = sentences(
    isAtCrash && noteAt(place),
    `In the failing case, a value that this line ${isAtCrash ? 'needs' : 'or one soon after it needs'} is not there.`,
  );
  return { ...place, note };
}
