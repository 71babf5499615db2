// What is known of one failure when its lines are chosen.
import type { Suspect } from '../advisor';
import type { Compilation } from '../compile/compile';
import { isWithin, type Place, type Pointer, samePlace } from '../compile/places';
import type { Statement } from '../compile/statements';
import type { Verdict } from '../verdict';

import { CRASH_NOTES, whatHappenedAt } from './pointers';
import { STANDS_TWICE } from './repeats';

export interface Failing {
  readonly compilation: Pick<Compilation, 'outline' | 'files'>;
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
  const hasRun = (statement: Statement): boolean =>
    [...(failure?.trace?.values() ?? [])].some((ran) => ran.has(statement));
  const noteAt = (place: Place): string => {
    if (crash && samePlace(place, crash.place)) return CRASH_NOTES[crash.kind];
    const suspect =
      suspects.find(({ statement }) => samePlace(statement, place)) ??
      suspects.find(({ statement }) => isWithin(place, statement));
    return suspect ? (suspect.note ?? whatHappenedAt(suspect.statement, hasRun(suspect.statement))) : '';
  };
  return { compilation, verdict, suspects, noteAt };
}

export function withClueAt(place: Place | undefined, suspects: readonly Suspect[]): Suspect | undefined {
  return suspects.find(({ clue, statement, place: own = statement }) => clue && samePlace(own, place));
}

/** For an odd statement that stands twice in its method: the other place. */
export function copiesOf(place: Place | undefined, suspects: readonly Suspect[]): Pointer[] {
  const { clue, statement } = withClueAt(place, suspects) ?? {};
  const odd = clue === STANDS_TWICE ? statement : undefined;
  return suspects
    .map((each) => each.statement)
    .filter((each) => each !== odd && each.text === odd?.text && samePlace(each.within, odd.within))
    .map(({ file, line }) => ({
      file,
      line,
      note: 'This is the same statement. Either may be the one to change.',
    }));
}
