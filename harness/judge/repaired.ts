// Judges a program with a repair, and chooses among repairs by their verdicts.
import { total } from '../points';
import type { Advisor, Suspect } from './advisor';
import { examine } from './examine';
import type { Candidate } from './locate/found-edit';
import type { Repair } from './repair/best-repair';
import { editedCompilation } from './repair/candidates';
import type { RepairSearch } from './repair/search';
import { holds, shareOf, type Verdicts, wasSeenInPart } from './verdict';
import { Work } from './work';

/** How many other edits that end the same crash are judged in full. */
const MOST_RIVALS_JUDGED = 2;

/** A criterion that fails by a mistake of its own, with what was found of that mistake. */
export interface Mistake {
  readonly id: string;
  /** There are none if the criterion has no test that shows the mistake, and another's was used. */
  readonly suspects: readonly Suspect[];
  readonly repair: Repair;
}

/** The program with a repair, and its verdicts. Those that the repair is not meant to change are left out. */
export interface Repaired {
  readonly repair: Repair;
  readonly work: Work;
  readonly verdicts: Verdicts;
}

/** Whether the edit puts right what is wrong on its face, but in a place where this mistake cannot be. */
export function isOfAnother({ suspects, repair: { edit, isProven } }: Mistake): boolean {
  const isSuspected = suspects.some(({ statement }) => statement === edit.statement);
  return !isProven && edit.ends !== undefined && suspects.length > 0 && !isSuspected;
}

/** The program with the first of some edits after which a mistake's criterion no longer fails. */
export async function firstToEnd(
  work: Work,
  examined: Verdicts,
  { id, repair }: Mistake,
  edits: readonly Candidate[],
  advisor?: Advisor,
): Promise<Repaired | undefined> {
  for (const edit of edits) {
    const repaired = await judgedWith(work, examined, { ...repair, edit, passes: [] }, advisor);
    if (repaired.verdicts.get(id)?.status !== 'fail') return repaired;
  }
  return undefined;
}

/** Of repairs that the tests cannot tell apart, an advisor can, since it allows for the program's other mistakes. */
export async function bestRepaired(
  work: Work,
  examined: Verdicts,
  mistake: Mistake,
  search: RepairSearch,
  advisor?: Advisor,
): Promise<Repaired> {
  const { id, repair } = mistake;
  const earned = ({ verdicts }: Repaired): number => total([...verdicts.values()].map(shareOf));
  let best = await judgedWith(work, examined, repair, advisor);
  for (const equal of advisor ? (repair.equals ?? []) : []) {
    const other = await judgedWith(work, examined, equal, advisor);
    if (earned(other) > earned(best)) best = other;
  }
  const excused = best.repair.isProven ? undefined : best.verdicts.get(id)?.run;
  const rival = excused?.substitution && (await search.firstToPass(repair.rivals, excused));
  if (rival) {
    return judgedWith(work, examined, { ...repair, edit: rival, isProven: true, passes: [] }, advisor);
  }
  // An edit that ends the crash by leaving something out may leave the criterion failing, where the next would not.
  const isOpen = advisor && !best.repair.isProven && best.verdicts.get(id)?.status === 'fail';
  const others = isOpen ? (repair.rivals ?? []).filter((edit) => edit !== best.repair.edit) : [];
  const next = await firstToEnd(work, examined, mistake, others.slice(0, MOST_RIVALS_JUDGED), advisor);
  return next && holds(next.verdicts.get(id)) ? next : best;
}

/** Judges again, on the repaired program, all that the repair is not known to leave passing. */
async function judgedWith(
  { settings, compilation }: Work,
  examined: Verdicts,
  repair: Repair,
  advisor?: Advisor,
): Promise<Repaired> {
  const work = new Work(settings, editedCompilation(compilation, [repair.edit]));
  const open = settings.criteria.filter(
    ({ id, isAsHandedIn, gate }) =>
      !isAsHandedIn &&
      !repair.passes.includes(id) &&
      (gate || !holds(examined.get(id)) || wasSeenInPart(examined.get(id))),
  );
  const verdicts = await examine(work, open, advisor);
  for (const [id, verdict] of examined) {
    if (verdicts.has(id)) continue;
    if (holds(verdict)) verdicts.set(id, verdict);
    else if (repair.passes.includes(id)) {
      verdicts.set(id, {
        status: 'pass',
        run: verdict.run && { ...verdict.run, state: 'passed', failures: [] },
      });
    }
  }
  return { repair, work, verdicts };
}
