// A criterion that is judged as handed in shows every mistake at once. This finds its own, with the others repaired.
import { sentences } from '../words';
import type { Advisor } from './advisor';
import { samePlace } from './compile/places';
import { examine } from './examine';
import { type Assessment, withRepairs } from './mistakes';
import { edited } from './repair/candidates';
import { holds, type Verdict, type Verdicts } from './verdict';
import { Work } from './work';

/** It changes no points: only the lines that are shown, and what a failure is said to follow from. */
export async function withOwnMistakes(
  { settings }: Work,
  { verdicts, mends, last }: Assessment,
  advisor?: Advisor,
): Promise<Verdicts> {
  const lost = settings.criteria.filter(({ id }) => verdicts.has(id) && !holds(verdicts.get(id)));
  const open = lost.flatMap(({ id, isAsHandedIn }) => (isAsHandedIn && lacksOwnLine(verdicts, id) ? id : []));
  const edits = new Map([...last.edits].filter(([id]) => !open.includes(id)));
  const repairedFor = [...new Set([...mends.map(({ criterion }) => criterion), ...edits.keys()])];
  if (open.length === 0 || repairedFor.length === 0) return verdicts;

  const work = new Work(settings, edited(last.work.compilation, [...edits.values()]));
  const { verdicts: after } = await withRepairs(work, await examine(work, lost, advisor), advisor, 0);
  // Of several repairs, it is put down only to one whose mistake is known to reach other criteria.
  const cause = repairedFor.find(
    (id) => repairedFor.length === 1 || [...verdicts.values()].some(({ followsFrom }) => followsFrom === id),
  );
  const explained = open.map((id): [string, Verdict] => {
    const [own, found] = [verdicts.get(id), after.get(id)] as Verdict[];
    const followsFrom = holds(found) ? cause : found.followsFrom;
    if (verdicts.get(followsFrom ?? '')?.status === 'fail') {
      return [id, { ...own, followsFrom, places: undefined }];
    }
    const places = found.places?.map((place) => ({
      ...place,
      note: sentences('Look here once your other mistakes are fixed.', place.note),
    }));
    return [id, found.isLocated ? { ...own, places } : own];
  });
  return new Map([...verdicts, ...explained]);
}

/** Whether it fails by itself, with no line that is proven, or with one that is shown for another criterion too. */
function lacksOwnLine(verdicts: Verdicts, id: string): boolean {
  const { status, followsFrom, isUnwritten, isLocated, places } = verdicts.get(id) as Verdict;
  const isShared = [...verdicts].some(
    ([other, theirs]) => other !== id && samePlace(theirs.places?.[0], places?.[0]),
  );
  return status === 'fail' && !followsFrom && !isUnwritten && (!isLocated || isShared);
}
