// Judges a program, finds the line of each mistake, and judges again with a repair whatever the mistake has hidden.
import type { Criterion } from '../assignment/assignment';
import type { SourceFile } from '../files/submission';
import type { Mend } from '../result';
import type { Advisor } from './advisor';
import { samePlace } from './compile/places';
import { examine } from './examine';
import { distinctPointers, pointersFor } from './locate/pointers';
import { suspectsFor } from './locate/suspects';
import { describeEdit, withEdit } from './repair/candidates';
import { hiddenBy, ownerOf, withCredit } from './repair/credit';
import { type Repair, RepairSearch } from './repair/search';
import { repairedSource, type SourceRepair } from './repair/source-repair';
import { holds, type Verdict, type Verdicts } from './verdict';
import { Work } from './work';

/** How many mistakes, one behind another, are repaired. */
const MOST_REPAIRS = 4;

export interface Assessment {
  readonly verdicts: Verdicts;
  readonly mends: readonly Mend[];
}

export async function assess(
  work: Work,
  files: readonly SourceFile[],
  advisor?: Advisor,
): Promise<Assessment> {
  const { settings, compilation } = work;
  const verdicts = await examine(work, settings.criteria, advisor);
  const isCharged = settings.criteria.some(({ kind, isFree }) => kind === 'compiles' && !isFree);
  const mayHide = settings.criteria.some(
    ({ id, kind, isAsHandedIn }) =>
      kind !== 'compiles' && !isAsHandedIn && verdicts.has(id) && !holds(verdicts.get(id)),
  );
  const repair =
    settings.mend && isCharged && mayHide && verdicts.get('compiles')?.status === 'fail'
      ? await repairedSource(settings, files, compilation)
      : undefined;
  if (!repair) return withRepairs(work, verdicts, advisor, MOST_REPAIRS);

  const repaired = new Work(settings, repair.compilation);
  const again = await examine(
    repaired,
    settings.criteria.filter(({ isAsHandedIn }) => !isAsHandedIn),
    advisor,
  );
  const after = await withRepairs(repaired, again, advisor, MOST_REPAIRS - 1);
  const joined = withCredit(settings, verdicts, {
    root: 'compiles',
    owner: 'compiles',
    verdicts: after.verdicts,
  });
  if (!joined) return withRepairs(work, verdicts, advisor, 0);
  // What is judged as handed in may have a mistake of its own, which still needs its line.
  const { verdicts: located } = await withRepairs(
    work,
    new Map([...joined].filter(([id, each]) => each === verdicts.get(id))),
    advisor,
    0,
  );
  return {
    verdicts: new Map([
      ...[...joined, ...located].map(([id, verdict]) => [id, withoutOurStub(verdict, repair)] as const),
      ['compiles', withBrokenLines(joined.get('compiles') as Verdict, repair)],
    ]),
    mends: [...repair.mends, ...after.mends],
  };
}

async function withRepairs(
  work: Work,
  examined: Verdicts,
  advisor: Advisor | undefined,
  repairsLeft: number,
): Promise<Assessment> {
  const { settings, compilation } = work;
  const verdicts = new Map(examined);
  const search = new RepairSearch(work, examined);
  let best: (Repair & { root: string; owner?: string }) | undefined;

  for (const [id, verdict] of examined) {
    const criterion = settings.criteria.find((each) => each.id === id) as Criterion;
    if (verdict.status !== 'fail' || verdict.followsFrom || verdict.isUnwritten || criterion.isDesign) {
      continue;
    }
    const hidden =
      settings.mend && repairsLeft > 0 && !criterion.isFree ? hiddenBy(settings, id, examined) : [];
    const shown = verdict.failure?.trace
      ? id
      : hidden.find((other) => !verdict.run && crashesThrough(id, examined.get(other) as Verdict));
    if (shown === undefined) continue;

    const failing = shown === id ? verdict : await withDetail(work, examined.get(shown) as Verdict);
    const isAdvised = advisor && !failing.run?.criterion.isAdded;
    const suspects = isAdvised ? advisor.suspects(work, shown, failing) : await suspectsFor(work, failing);
    const found = await search.repairOf(failing, suspects, best?.isWhole ? [] : hidden);
    if (shown === id && !verdict.isLocated) {
      verdicts.set(id, {
        ...verdict,
        isLocated: found?.isProven,
        places: pointersFor(compilation, verdict, suspects, found),
      });
    }
    if (found && hidden.length > 0 && found.worth > (best?.worth ?? 0)) {
      const { owner } = suspects.find(({ statement }) => statement === found.edit.statement) ?? {};
      best = { ...found, root: id, owner: shown === id && !found.edit.isAddition ? owner : id };
    }
  }
  if (!best) return { verdicts, mends: [] };

  const { root } = best;
  let judged = await judgedWith(work, examined, best, advisor);
  // An edit that only ends a crash lets an advisor see the other mistakes. Allowing for those, a rival may prove right.
  const excused = best.isProven ? undefined : judged.again.get(root)?.run;
  const rival = excused?.substitution && (await search.firstToPass(best.rivals, excused));
  if (rival) {
    best = { ...best, edit: rival, isProven: true, passes: [], owner: root };
    judged = await judgedWith(work, examined, best, advisor);
  }
  const [{ edit, passes }, { repaired, again }] = [best, judged];
  const passing = [...examined]
    .filter(([id]) => !again.has(id))
    .flatMap(([id, verdict]): [string, Verdict][] =>
      passes.includes(id)
        ? [[id, { status: 'pass', run: verdict.run && { ...verdict.run, state: 'passed', failures: [] } }]]
        : holds(verdict)
          ? [[id, verdict]]
          : [],
    );
  const after = await withRepairs(repaired, new Map([...again, ...passing]), advisor, repairsLeft - 1);
  // With one mistake out of the way, the line of another may be found that could not be before.
  for (const [id, { status, isLocated, places, repairedFor }] of after.verdicts) {
    const own = verdicts.get(id);
    if (
      status === 'fail' &&
      isLocated &&
      !repairedFor &&
      own?.status === 'fail' &&
      !own.isLocated &&
      id !== root
    ) {
      verdicts.set(id, { ...own, isLocated, places });
    }
  }
  const owner = ownerOf(settings, verdicts, after.verdicts, best);
  const joined = withCredit(settings, verdicts, {
    root,
    owner,
    verdicts: after.verdicts,
    isDoubtful: !best.isProven,
  });
  const mend = { criterion: owner, ...edit.place, edit: describeEdit(edit) };
  return joined ? { verdicts: joined, mends: [mend, ...after.mends] } : { verdicts, mends: [] };
}

/** Judges again, on the repaired program, all that the repair is not known to leave passing. */
async function judgedWith(
  { settings, compilation }: Work,
  examined: Verdicts,
  { edit, passes }: Repair,
  advisor?: Advisor,
): Promise<{ repaired: Work; again: Verdicts }> {
  const repaired = new Work(settings, withEdit(compilation, edit));
  const open = settings.criteria.filter(
    ({ id, isAsHandedIn, gate }) =>
      !isAsHandedIn && !passes.includes(id) && (gate || !holds(examined.get(id))),
  );
  return { repaired, again: await examine(repaired, open, advisor) };
}

/** A crash that comes of some other mistake must not be repaired at this criterion's cost. */
function crashesThrough(id: string, { crash, blockedBy, followsFrom }: Verdict): boolean {
  return crash?.kind === 'threw' && (blockedBy ?? followsFrom) === id;
}

async function withDetail(work: Work, verdict: Verdict): Promise<Verdict> {
  const { run, failure } = verdict;
  return run && failure ? { ...verdict, failure: await work.inDetail(run, failure) } : verdict;
}

/** A repair may have put a stub in the place of a method that does not parse. The student has not written that stub. */
function withoutOurStub(verdict: Verdict, { mends }: SourceRepair): Verdict {
  const { kind, place } = verdict.crash ?? {};
  if (
    kind !== 'stub' ||
    !place ||
    verdict.status !== 'fail' ||
    !mends.some((each) => samePlace(each, place))
  ) {
    return verdict;
  }
  const places = [{ ...place, note: 'This breaks off further down.' }];
  return {
    ...verdict,
    message: 'This cannot be run until the line that does not compile is finished.',
    hint: undefined,
    isUnwritten: true,
    places,
  };
}

/** The compiler notices a half-typed line only at the next word, which may be on a line that is right. */
function withBrokenLines(verdict: Verdict, { brokenLines }: SourceRepair): Verdict {
  const own = brokenLines.map((place) => ({
    ...place,
    note: 'Without this line, the compiler gets further. Is it finished?',
  }));
  return { ...verdict, places: distinctPointers([...own, ...(verdict.places ?? [])]) };
}
