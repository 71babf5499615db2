// What is known of one failure when its lines are chosen.
import type { Suspect } from '../advisor';
import type { Compilation } from '../compile/compile';
import { isWithin, type Place, type Pointer, samePlace } from '../compile/places';
import { statementsRunIn, type Verdict } from '../verdict';
import { CRASH_NOTES, whatHappenedAt } from './pointers';

export interface Failing {
  readonly compilation: Pick<Compilation, 'outline' | 'files' | 'isRepaired'>;
  readonly verdict: Verdict;
  readonly suspects: readonly Suspect[];
  /** What happened on a line in the failing case. */
  readonly noteAt: (place: Place) => string;
}

export function failingOf(
  compilation: Failing['compilation'],
  verdict: Verdict,
  suspects: readonly Suspect[],
): Failing {
  const { crash, failure } = verdict;
  const ran = statementsRunIn(failure);
  const noteAt = (place: Place): string => {
    if (crash && samePlace(place, crash.place)) return CRASH_NOTES[crash.kind];
    const suspect =
      suspects.find(({ statement }) => samePlace(statement, place)) ??
      suspects.find(({ statement }) => isWithin(place, statement));
    return suspect ? (suspect.note ?? whatHappenedAt(suspect.statement, ran.has(suspect.statement))) : '';
  };
  return { compilation, verdict, suspects, noteAt };
}

/** For a statement or an entry that stands twice: the other place. */
export function twinOf({ twin }: Partial<Suspect> = {}): Pointer[] {
  return twin ? [{ ...twin, note: 'This is the other one. Either may be the one to change.' }] : [];
}
