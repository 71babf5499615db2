// A criterion that is judged as handed in shows every mistake at once. This finds its own, with the others repaired.
import type { Criterion } from '../assignment/assignment';
import type { Mend } from '../result';
import { sentences } from '../words';
import type { Advisor } from './advisor';
import { functionAt, type Outline, samePlace } from './compile/places';
import { examine } from './examine';
import { type Assessment, withRepairs } from './mistakes';
import { editedCompilation } from './repair/candidates';
import { holds, ranOut, type Verdict, type Verdicts } from './verdict';
import { Work } from './work';

/** Where an edit was made, and for which criterion. */
type Made = Omit<Mend, 'edit'>;

/** It changes no points: only what is shown of a failure, and what that is said to follow from. */
export async function withOwnMistakes(
  { verdicts, mends, last }: Assessment,
  advisor?: Advisor,
): Promise<Verdicts> {
  const { settings, compilation } = last.work;
  const lost = settings.criteria.filter(({ id }) => verdicts.has(id) && !holds(verdicts.get(id)));
  const failing = lost.filter(({ id, isAsHandedIn }) => isAsHandedIn && verdicts.get(id)?.status === 'fail');
  const others = lost.filter(({ isAsHandedIn }) => !isAsHandedIn);
  const open = failing.filter(({ id }) => lacksOwnLine(verdicts, id, mends));
  const edits = new Map([...last.edits].filter(([id]) => !open.some((each) => each.id === id)));
  const made = [...mends, ...[...edits].map(([criterion, { place }]) => ({ criterion, ...place }))];
  if (made.length === 0 || failing.length === 0) return verdicts;

  const work = new Work(settings, editedCompilation(compilation, [...edits.values()]));
  // What follows from mistakes that are all repaired may have one more behind them. Only the quickest is tried.
  const follower = failing
    .filter(({ id }) => verdicts.get(id)?.followsFrom)
    .sort((a, b) => (a.steps ?? 0) - (b.steps ?? 0))
    .at(0);
  const areAllRepaired = others.every((criterion) => !needsRepair(criterion, verdicts, made));
  if (follower && areAllRepaired && (await work.run(follower)).state === 'failed') open.push(follower);
  if (open.length === 0) return verdicts;

  const examined = await examine(work, [...others, ...open], advisor);
  const { verdicts: after } = await withRepairs(work, examined, advisor, 0);
  // What passes once the last mistakes are repaired too follows from one of those, which the earlier ones had hidden.
  const freed = open.filter(({ id }) => mends.length > 0 && edits.size > 0 && holds(after.get(id)));
  const between = freed.length > 0 ? await examine(last.work, [...others, ...freed], advisor) : undefined;
  const hasAddition = [...edits.values()].some(({ isAddition }) => isAddition);
  const explained = open.map(({ id }): [string, Verdict] => {
    const [own, found] = [verdicts.get(id), after.get(id)] as Verdict[];
    const followsFrom = holds(found)
      ? (between?.get(id)?.followsFrom ?? likeliestCause(verdicts, made))
      : found.followsFrom;
    if (!own.followsFrom && verdicts.get(followsFrom ?? '')?.status === 'fail') {
      return [id, { ...own, followsFrom, places: undefined }];
    }
    const isNamedAlready = others.some(
      (other) => found.diagnosis && verdicts.get(other.id)?.diagnosis === found.diagnosis,
    );
    const isNews = !isNamedAlready && (own.followsFrom !== undefined || found.isLocated);
    if (!isNews || !isFurtherMistake(found, made, compilation.outline, hasAddition)) return [id, own];
    const message = sentences(
      'Behind your other mistakes there seems to be one more, shown here as though those were fixed.',
      found.message,
    );
    return [id, { ...found, message, share: own.share, replay: undefined, meetsOtherMistake: true }];
  });
  return new Map([...verdicts, ...explained]);
}

/** Whether it fails by itself, with no line that is proven, or with one that is another criterion's too. */
function lacksOwnLine(verdicts: Verdicts, id: string, mends: readonly Made[]): boolean {
  const { followsFrom, isUnwritten, isLocated, places } = verdicts.get(id) as Verdict;
  const ofOthers = [...verdicts].flatMap(([other, theirs]) => (other !== id && theirs.places?.[0]) || []);
  const isShared = [...ofOthers, ...mends].some((place) => samePlace(place, places?.[0]));
  return !followsFrom && !isUnwritten && (!isLocated || isShared);
}

function needsRepair({ id, kind, isDesign }: Criterion, verdicts: Verdicts, made: readonly Made[]): boolean {
  const { status, followsFrom } = verdicts.get(id) as Verdict;
  const isInBehaviour = kind === 'tests' && !isDesign && status === 'fail' && !followsFrom;
  return isInBehaviour && !made.some(({ criterion }) => criterion === id);
}

/** Of several criteria that were repaired, only one whose mistake is known to reach others will do. */
function likeliestCause(verdicts: Verdicts, made: readonly Made[]): string | undefined {
  const repaired = [...new Set(made.map(({ criterion }) => criterion))];
  return repaired.find(
    (id) => repaired.length === 1 || [...verdicts.values()].some(({ followsFrom }) => followsFrom === id),
  );
}

/**
 * A failure may be an edit's own doing: if it is in the edited method, if the code is only slow, or if a statement was
 * added and nothing names its cause.
 */
function isFurtherMistake(
  found: Verdict,
  made: readonly Made[],
  outline: Outline,
  hasAddition: boolean,
): boolean {
  const { status, followsFrom, crash, isLocated, diagnosis, failedAs, places: [place] = [] } = found;
  const isEdited = made.some((each) => samePlace(functionAt(outline, each), functionAt(outline, place)));
  return (
    status === 'fail' &&
    !followsFrom &&
    Boolean(place && (diagnosis ?? failedAs ?? (isLocated && !hasAddition))) &&
    !ranOut(crash) &&
    !isEdited
  );
}
