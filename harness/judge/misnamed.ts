// A class or a method under another name keeps every test that calls it from running. This judges what it hides.
import type { Criterion } from '../assignment/assignment';
import type { Advisor } from './advisor';
import { examine } from './examine';
import { linesThatDiffer } from './explain/source';
import { distinctPointers } from './locate/pointers';
import { type Assessment, withRepairs } from './mistakes';
import { withCredit } from './repair/credit';
import { renaming } from './repair/renaming';
import { holds, type Verdict, type Verdicts } from './verdict';
import { Work } from './work';

/** It needs an advisor, since only that knows which criterion is the method's own. */
export async function withNamesRepaired(
  work: Work,
  verdicts: Verdicts,
  advisor: Advisor | undefined,
  repairsLeft: number,
): Promise<Assessment> {
  const { settings, compilation } = work;
  const asItIs = (): Promise<Assessment> => withRepairs(work, verdicts, advisor, repairsLeft);
  const root = verdicts.get('signatures')?.blockedBy ?? 'signatures';
  const isCharged = settings.criteria.some(
    ({ id, isFree }) => id === root && !isFree && verdicts.get(id)?.status === 'fail',
  );
  if (!advisor || !settings.mend || !isCharged) return asItIs();

  const criteria = settings.criteria.filter(({ isAsHandedIn, isAdded }) => !isAsHandedIn && !isAdded);
  const ownCriteria = compilation.brokenSignatures.map((each) => advisor.criterionOf(each));
  const hidesOthers = criteria.some(
    ({ id }) =>
      ['signatures', 'compiles'].includes(verdicts.get(id)?.blockedBy ?? '') && !ownCriteria.includes(id),
  );
  const repair = hidesOthers ? await renaming(settings, compilation) : undefined;
  if (!repair) return asItIs();

  const repaired = new Work(settings, repair.compilation);
  const after = await withRepairs(
    repaired,
    await examine(repaired, criteria, advisor),
    advisor,
    repairsLeft - 1,
  );
  const joined = withCredit(settings, verdicts, {
    root,
    owner: root,
    verdicts: new Map([...after.verdicts].filter(([id, each]) => !(ownCriteria.includes(id) && holds(each)))),
    isOfSource: true,
  });
  // Unless some more behaviour is then right, the method may be quite another one, and the one that is asked for not written.
  const gains = ({ id, kind, isDesign }: Criterion): boolean =>
    kind === 'tests' && !isDesign && holds(after.verdicts.get(id)) && !holds(verdicts.get(id));
  if (!joined || !criteria.some(gains)) return asItIs();
  // With its right name, each declaration is easy to find, and it is still on its line.
  const places = distinctPointers(
    linesThatDiffer(settings.assignment, repair.compilation, compilation.brokenSignatures),
  );
  if (root === 'signatures') joined.set(root, { ...(joined.get(root) as Verdict), places });
  return { verdicts: joined, mends: [...repair.mends, ...after.mends], last: after.last };
}
