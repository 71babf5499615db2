// Finds the line of each mistake, and judges again with a repair whatever the mistake has hidden.
import type { Criterion } from '../assignment/assignment';
import type { Mend } from '../result';
import { sentences } from '../words';
import type { Advisor, Suspect } from './advisor';
import type { Candidate, FoundEdit } from './locate/found-edit';
import { linesToShow } from './locate/lines-to-show';
import { suspectsFor, withOddities } from './locate/suspects';
import { candidatesFor, describeEdit, isSameEdit } from './repair/candidates';
import { hiddenBy, ownerOf, withCredit } from './repair/credit';
import { RepairSearch } from './repair/search';
import { bestRepaired, firstToEnd, isOfAnother, type Mistake, type Repaired } from './repaired';
import { holds, type Run, shareOf, type Verdict, type Verdicts } from './verdict';
import type { Work } from './work';

/** How many mistakes, one behind another, are repaired. */
export const MOST_REPAIRS = 4;

const AFTER_ANOTHER = 'You may have to fix another mistake first.';

export interface Assessment {
  readonly verdicts: Verdicts;
  readonly mends: readonly Mend[];
  /** The last program that was searched, and for each criterion the edit of it that has been proven to repair that one. */
  readonly last: { readonly work: Work; readonly edits: ReadonlyMap<string, Candidate> };
}

/** @param found Gathers the edits that are found, since one may serve again after another has been made. */
export async function withRepairs(
  work: Work,
  examined: Verdicts,
  advisor: Advisor | undefined,
  repairsLeft: number,
  found: Candidate[] = [],
): Promise<Assessment> {
  const { settings, compilation } = work;
  const verdicts = new Map(examined);
  const search = new RepairSearch(work, examined, found);
  const pointAt = (id: string, suspects: readonly Suspect[], repair?: FoundEdit): void => {
    const verdict = examined.get(id) as Verdict;
    if (suspects.length === 0 || verdict.isLocated) return;
    verdicts.set(id, {
      ...verdict,
      isLocated: repair?.isProven,
      places: linesToShow(compilation, verdict, suspects, repair),
    });
  };

  let best: Mistake | undefined;
  const [proven, unproven] = [new Map<string, Candidate>(), new Map<string, readonly Suspect[]>()];
  for (const [id, verdict] of examined) {
    const criterion = settings.criteria.find((each) => each.id === id) as Criterion;
    if (verdict.status !== 'fail' || verdict.followsFrom || verdict.isUnwritten || criterion.isDesign) {
      continue;
    }
    const mayRepair = settings.mend && repairsLeft > 0 && !criterion.isFree && !best?.repair.isWhole;
    const hidden = mayRepair ? hiddenBy(settings, id, examined) : [];
    const shown = verdict.failure?.trace
      ? id
      : hidden.find((other) => !verdict.run && crashesThrough(id, examined.get(other) as Verdict));
    if (shown === undefined || (verdict.isLocated && hidden.length === 0)) continue;

    const failing = shown === id ? verdict : await withDetail(work, examined.get(shown) as Verdict);
    const isAdvised = advisor && !failing.run?.criterion.isAdded;
    const ranked = isAdvised ? advisor.suspects(work, shown, failing) : await suspectsFor(work, failing);
    const all = withOddities(work, failing, ranked);
    const [repair, suspects] = [await search.repairOf(id, failing, all, hidden), shown === id ? all : []];
    pointAt(id, suspects, repair && isOfAnother({ id, suspects, repair }) ? undefined : repair);
    if (repair?.isProven) proven.set(id, repair.edit);
    else if (shown === id) unproven.set(id, suspects);
    if (repair && hidden.length > 0 && repair.worth > (best?.repair.worth ?? 0)) {
      best = { id, suspects, repair };
    }
  }
  // What a later search has found may repair an earlier criterion too.
  for (const [id, suspects] of unproven) {
    const edit = await search.firstToPass(found, examined.get(id)?.run as Run);
    if (edit) pointAt(id, suspects, { edit, isProven: true });
    // An odd line that has turned out to be another criterion's mistake is no clue to this one.
    const isTaken = [...proven.values()].some(
      ({ ends, statement }) => ends && statement === suspects[0]?.statement,
    );
    if (!edit && isTaken) pointAt(id, suspects.slice(1));
  }
  const withoutCredit = { verdicts, mends: [], last: { work, edits: proven } };
  if (!best) return withoutCredit;

  const { id: root, suspects } = best;
  const goOnFrom = (next: Repaired): Promise<Assessment> =>
    withRepairs(next.work, next.verdicts, advisor, repairsLeft - 1, found);
  let repaired: Repaired | undefined = await bestRepaired(work, examined, best, search, advisor);
  if (isOfAnother(best)) {
    // With the other mistake out of the way, this one's repair may be found. That is made first, so that each is charged.
    await goOnFrom(repaired);
    const known = candidatesFor(work, suspects).filter((edit) =>
      found.some((each) => isSameEdit(edit, each)),
    );
    repaired = await firstToEnd(work, examined, best, known, advisor);
    if (!repaired) return withoutCredit;
  }
  const { edit, isProven } = repaired.repair;
  const after = await goOnFrom(repaired);
  const later = after.verdicts.get(root);
  const isProvenLater = !isProven && !edit.hidesCrash && (holds(later) || (later?.isLocated ?? false));
  const needsMore = repaired.verdicts.get(root)?.status !== 'pass';
  pointAt(
    root,
    suspects,
    isProvenLater ? { ...repaired.repair, isProven: true, needsMore } : repaired.repair,
  );

  // With one mistake out of the way, the line of another may be found that could not be before.
  for (const [id, found] of after.verdicts) {
    const own = verdicts.get(id);
    if (id !== root && own) verdicts.set(id, seenBehind(own, found, isProven ? root : undefined));
  }
  const suspect = edit.isAddition
    ? undefined
    : suspects.find(({ statement }) => statement === edit.statement);
  const owner = ownerOf(settings, verdicts, after.verdicts, { root, owner: suspect?.owner });
  const joined = withCredit(settings, verdicts, {
    root,
    owner,
    verdicts: after.verdicts,
    guessedIn: examined.get(root)?.crash && !edit.ends ? edit.statement?.within : undefined,
    // Any edit of a line gets rid of its type error, so for the compiler's criterion that proves nothing.
    isDoubtful: !isProven && !(isProvenLater && examined.get(root)?.run),
  });
  const mend = { criterion: owner, ...edit.place, edit: describeEdit(edit) };
  return joined ? { verdicts: joined, mends: [mend, ...after.mends], last: after.last } : withoutCredit;
}

/**
 * A failure that has no proven line, with what is found of it once another mistake is repaired. If it is then of another
 * kind, the first look had shown that other mistake.
 */
function seenBehind(own: Verdict, found: Verdict, provenFor: string | undefined): Verdict {
  if (own.status !== 'fail' || found.status !== 'fail' || own.isLocated || found.repairedFor) return own;
  const isOfAnotherKind =
    own.diagnosis && found.diagnosis !== own.diagnosis && !own.followsFrom && !found.followsFrom;
  if (provenFor && isOfAnotherKind && shareOf(found) === shareOf(own)) {
    return { ...found, repairedFor: provenFor, replay: undefined };
  }
  if (!found.isLocated) return own;
  const places = found.places?.map((place, index) =>
    index > 0 || place.note?.endsWith(AFTER_ANOTHER)
      ? place
      : { ...place, note: sentences(place.note, AFTER_ANOTHER) },
  );
  return { ...own, isLocated: true, places };
}

/** A crash that comes of some other mistake must not be repaired at this criterion's cost. */
function crashesThrough(id: string, { crash, blockedBy, followsFrom }: Verdict): boolean {
  return crash?.kind === 'threw' && (blockedBy ?? followsFrom) === id;
}

async function withDetail(work: Work, verdict: Verdict): Promise<Verdict> {
  const { run, failure } = verdict;
  return run && failure ? { ...verdict, failure: await work.inDetail(run, failure) } : verdict;
}
