// Joins the verdicts on a program with those on the same program after a repair. Nothing here runs student code.
import type { Criterion, JudgingSettings } from '../../assignment/assignment';
import { isWithin, samePlace, type Span } from '../compile/places';
import { holds, shareOf, type Verdict, type Verdicts, wasSeenInPart } from '../verdict';

export interface Repaired {
  /** The criterion whose failure the repair was sought for. */
  readonly root: string;
  /** The criterion that the mistake is charged to. */
  readonly owner: string;
  readonly verdicts: Verdicts;
  /** Set for a repair of what the compiler finds. Such a mistake may hide any other, and its repair adds none. */
  readonly isOfSource?: boolean;
  /** Set if the repair leaves its own criterion failing, so that a new failure may be the edit's own doing. */
  readonly isDoubtful?: boolean;
  /** For an edit that was chosen only because it ends a crash: its method, where it may have made a mistake of its own. */
  readonly guessedIn?: Span;
}

/** The criteria that are lost, and that a repair for `root` may give their points back. */
export function hiddenBy(
  { criteria }: Pick<JudgingSettings, 'criteria'>,
  root: string,
  verdicts: Verdicts,
  hidesAll = root === 'compiles',
): string[] {
  // Several mistakes may block a criterion, and only one is named. But a test of the whole program is
  // no mistake's own, and a method that is not finished earns nothing.
  const mayFreeAny =
    !criteria.find(({ id }) => id === root)?.isAsHandedIn && verdicts.get(root)?.crash?.kind !== 'stub';
  const mayGain = ({ id, kind, needs = [], isAsHandedIn }: Criterion): boolean => {
    const verdict = verdicts.get(id);
    if (!verdict || holds(verdict) || id === root || isAsHandedIn || kind === 'compiles') return false;
    if (verdict.status === 'fail' && verdict.staysLost) return false;
    return (
      hidesAll ||
      (verdict.status === 'blocked' && mayFreeAny) ||
      [
        verdict.blockedBy,
        verdict.followsFrom,
        ...(verdict.isUnwritten ? [] : needs),
        ...(verdict.mayRestOn ?? []),
      ].includes(root)
    );
  };
  return criteria.filter(mayGain).map(({ id }) => id);
}

/** A crash says little of whose it is. Where the edit lies says more. */
export function ownerOf(
  { criteria }: Pick<JudgingSettings, 'criteria'>,
  before: Verdicts,
  after: Verdicts,
  { root, owner = root }: { root: string; owner?: string },
): string {
  const was = before.get(owner);
  const mayMove =
    was?.status === 'fail' || (was?.status === 'blocked' && before.get(root)?.crash !== undefined);
  return mayMove &&
    holds(after.get(owner)) &&
    holds(after.get(root)) &&
    !criteria.find(({ id }) => id === owner)?.isFree
    ? owner
    : root;
}

/** The mistake's own criterion still fails. Gives nothing if the repair changes no verdict. */
export function withCredit(
  settings: Pick<JudgingSettings, 'criteria'>,
  before: Verdicts,
  repaired: Repaired,
): Map<string, Verdict> | undefined {
  const { root, owner, verdicts: after, isOfSource, isDoubtful, guessedIn } = repaired;
  // Points for work that fails a gate would lift the gate.
  if (
    settings.criteria.some(
      ({ id, gate }) => gate && after.get(id)?.status === 'fail' && before.get(id)?.status !== 'fail',
    )
  ) {
    return undefined;
  }

  const addsNoMistake = isOfSource || owner === 'compiles';
  const verdicts = new Map(before);
  const [charged, byRoot] = [before.get(owner) as Verdict, before.get(root) as Verdict];
  const own = charged.status === 'fail' ? { ...charged, places: byRoot.places } : byRoot;
  verdicts.set(
    owner,
    addsNoMistake ? charged : withLaterMistake({ ...own, followsFrom: undefined }, after.get(owner)),
  );

  const open = new Set([
    root,
    ...hiddenBy(settings, root, before, isOfSource),
    ...hiddenBy(settings, owner, before),
  ]);
  const changed = [...before].flatMap(([id, old]): [string, Verdict][] => {
    const found = after.get(id);
    if (!found || id === owner) return [];
    // A later repair counts for what rests on it, whatever this one did.
    const isOpen =
      open.has(id) ||
      (found.repairedFor !== undefined && hiddenBy(settings, found.repairedFor, before).includes(id));
    const isNewCrash = found.crash && byRoot.crash && !samePlace(found.crash.place, byRoot.crash.place);
    const [place] = found.places ?? [];
    const mayBeOurs = guessedIn && place && isWithin(place, guessedIn) && !found.isLocated && !found.crash;
    const showsOtherMistake =
      isOpen &&
      !mayBeOurs &&
      found.status === 'fail' &&
      shareOf(found) === shareOf(old) &&
      (!isDoubtful || isNewCrash || found.isUnwritten);
    const ifRepaired = { ...found, repairedFor: found.repairedFor ?? owner, replay: undefined };
    const wasHidden = old.status === 'blocked' || old.followsFrom !== undefined;
    if ((isOpen && shareOf(found) > shareOf(old)) || (showsOtherMistake && wasHidden)) {
      return [[id, ifRepaired]];
    }
    if (wasSeenInPart(old) && !isDoubtful && !mayBeOurs && isUncovered(old, found)) return [[id, ifRepaired]];
    // Whatever fails after a repair that adds no mistake is the student's.
    if (!addsNoMistake || (!showsOtherMistake && !isUncovered(old, found))) return [];
    const { hint, replay, evidence, meetsOtherMistake } = old;
    const isAsBefore = !found.repairedFor && found.message === old.message;
    return [[id, isAsBefore ? { ...found, hint, replay, evidence, meetsOtherMistake } : ifRepaired]];
  });
  return changed.length > 0
    ? withCausesThatFail(new Map([...verdicts, ...changed]), after, owner)
    : undefined;
}

/** What passed only with an allowance for code that could not run may turn out to have a mistake of its own. */
function isUncovered({ status, run }: Verdict, found: Verdict): boolean {
  const wasExcused = status === 'pass' && run?.substitution !== undefined && !run.criterion.isDesign;
  return (
    wasExcused && found.status === 'fail' && !found.isUnwritten && Boolean(found.isLocated || found.diagnosis)
  );
}

/** A second mistake in the same criterion is shown after the first. */
function withLaterMistake(first: Verdict, later: Verdict | undefined): Verdict {
  const [place] =
    later?.status === 'fail' && (later.crash ?? later.isLocated) && !later.isUnwritten
      ? (later.places ?? [])
      : [];
  const shown = first.places?.slice(0, 2) ?? [];
  if (!place || shown.some((each) => samePlace(each, place))) return first;
  return {
    ...first,
    places: [...shown, { ...place, note: `Once that is fixed, look here. ${place.note ?? ''}`.trim() }],
  };
}

function withCausesThatFail(
  verdicts: Map<string, Verdict>,
  after: Verdicts,
  owner: string,
): Map<string, Verdict> {
  const fails = (id: string | undefined): boolean => verdicts.get(id ?? '')?.status === 'fail';
  for (const [id, verdict] of verdicts) {
    if (verdict.blockedBy) {
      // What had blocked it may now show another mistake, behind the one that was repaired.
      const before =
        after.has(id) || !verdicts.get(verdict.blockedBy)?.repairedFor ? verdict.blockedBy : undefined;
      verdicts.set(id, { ...verdict, blockedBy: [after.get(id)?.blockedBy, before].find(fails) ?? owner });
    } else if (verdict.followsFrom && !fails(verdict.followsFrom)) {
      verdicts.set(id, { ...verdict, followsFrom: owner });
    }
  }
  return verdicts;
}
