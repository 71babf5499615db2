// Joins the verdicts on a program as it was handed in with those on the same program after one small edit.
import type { Statement } from '../observe/outline';
import { DESIGN, METHOD_OWNERS, RULES, WHOLE_GAME } from './tables';
import type { Verdict, Verdicts } from './verdict';

const AS_HANDED_IN: readonly string[] = ['compiles', ...WHOLE_GAME];
/** Criteria that one mistake can break together, each in its own right. */
const PAIRS: readonly (readonly string[])[] = [RULES, ['plan-is-pure', 'simultaneous-update']];

export interface Mended {
  /** The criterion whose failure the edit was sought for. */
  readonly root: string;
  readonly verdicts: Verdicts;
  /** The statement that was edited, unless the edit was for the compiler. */
  readonly statement?: Statement;
  /** Set if some quick trials still go wrong. That may be the edit's own doing. */
  readonly isPartial?: boolean;
}

/** The criteria that a failure blocks, and that a mend could give back. */
export function hiddenBy(root: string, verdicts: Verdicts): string[] {
  return [...verdicts]
    .filter(([id, { blockedBy }]) => blockedBy === root && !AS_HANDED_IN.includes(id))
    .map(([id]) => id);
}

/** Whether a mend for `root` could give another criterion that fails its points back. */
export function couldRegain(root: string, id: string, verdicts: Verdicts): boolean {
  const { status, diagnosis } = verdicts.get(id) as Verdict;
  if (status !== 'fail' || id === root || AS_HANDED_IN.includes(id) || id === 'cell-grid') return false;
  if (root === 'compiles') return true;
  const isSharing = diagnosis === 'shared-cells' && verdicts.get(root)?.diagnosis === diagnosis;
  const isPair = PAIRS.some((pair) => pair.includes(id) && pair.includes(root));
  return (
    !isPair &&
    id !== 'signatures' &&
    !(DESIGN as readonly string[]).includes(id) &&
    diagnosis !== 'not-implemented' &&
    !isSharing
  );
}

/** The mistake's own criterion still fails. Gives nothing if the mend changes no verdict. */
export function withMend(before: Verdicts, mended: Mended): { own: string; verdicts: Verdicts } | undefined {
  const { root, verdicts: after } = mended;
  // Points for a board that is built in another way would lift the gate.
  if (after.get('cell-grid')?.status === 'fail' && before.get('cell-grid')?.status !== 'fail') {
    return undefined;
  }
  const own = ownCriterion(before, mended);
  const isComplete = own === 'compiles' || holds(after.get(own));
  const verdicts = new Map(before).set(
    own,
    before.get(before.get(own)?.status === 'fail' ? own : root) as Verdict,
  );
  for (const [id, old] of before) {
    const found = after.get(id) as Verdict;
    if (id === own || AS_HANDED_IN.includes(id)) continue;
    const isOpen = old.status === 'blocked' || id === root || couldRegain(own, id, before);
    // An edit can end a crash by leaving the cells unwired, or the step undone.
    const mayBeEdits =
      mended.isPartial && ['simultaneous-update', 'edge-neighbours', 'plan-is-pure'].includes(id);
    const showsOtherMistake =
      isComplete && !mayBeEdits && old.status === 'blocked' && !(DESIGN as readonly string[]).includes(id);
    if (isOpen && (holds(found) || (found.status === 'fail' && showsOtherMistake))) {
      verdicts.set(id, { ...found, mendedFor: found.mendedFor ?? own });
    }
  }
  if (![...verdicts].some(([id, { status }]) => status !== before.get(id)?.status)) return undefined;
  const fails = (id: string | undefined): boolean => id !== undefined && verdicts.get(id)?.status === 'fail';
  for (const [id, verdict] of verdicts) {
    const laterCause = AS_HANDED_IN.includes(id) ? undefined : after.get(id)?.blockedBy;
    if (verdict.blockedBy) {
      verdicts.set(id, { ...verdict, blockedBy: [laterCause, verdict.blockedBy].find(fails) ?? own });
    } else if (verdict.followsFrom && !fails(verdict.followsFrom)) {
      verdicts.set(id, { ...verdict, followsFrom: own });
    } else if (
      verdict.status === 'fail' &&
      !verdict.followsFrom &&
      id !== 'compiles' &&
      AS_HANDED_IN.includes(id) &&
      holds(after.get(id))
    ) {
      verdicts.set(id, { ...verdict, followsFrom: own });
    }
  }
  return { own, verdicts };
}

function holds(verdict: Verdict | undefined): boolean {
  return verdict?.status === 'pass' || verdict?.status === 'review';
}

/** A crash says little of whose it is. Where the edit lies says more. */
function ownCriterion(before: Verdicts, { root, verdicts: after, statement }: Mended): string {
  if (root === 'compiles' || !statement) return root;
  const { links = Infinity, makes = Infinity } = statement.roles;
  const making = before.has('size-constructor') ? 'size-constructor' : 'grid-construction';
  const byRole =
    links < makes ? 'edge-neighbours' : makes < links && root === 'edge-neighbours' ? making : root;
  const byPlace = METHOD_OWNERS.get(statement.within?.name) ?? byRole;
  const was = before.get(byPlace);
  const mayMove =
    was?.status === 'fail' || (was?.status === 'blocked' && before.get(root)?.crash !== undefined);
  return mayMove && holds(after.get(byPlace)) && holds(after.get(root)) ? byPlace : root;
}
