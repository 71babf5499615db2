// Decides which criterion each mistake is charged to, and which others it only hides. Nothing here runs student code.
import type { Compilation } from '../../judge/compile/compile';
import { functionAt, samePlace } from '../../judge/compile/places';
import type { Signature } from '../../judge/compile/signatures';
import { sourceErrorBehind } from '../../judge/explain/source';
import type { Crash, Verdict, Verdicts } from '../../judge/verdict';
import { RULES, THE_STEP, WHOLE_GAME } from './criteria';

/** Of several criteria that fail through one mistake, the first in this list is charged. */
const CHARGING_ORDER = [
  'signatures',
  'size-constructor',
  'grid-construction',
  'get-state',
  'set-state',
  'toggle-state',
  'toggle',
  'die',
  'state-constructor',
  ...RULES,
  'plan-is-pure',
  'simultaneous-update',
  'edge-neighbours',
];

/** Ahead of that order, a mistake in one of these methods is charged to the method's own criterion. */
export const METHOD_OWNERS: ReadonlyMap<string | undefined, string> = new Map([
  ['getState', 'get-state'],
  ['setState', 'set-state'],
  ['toggleState', 'toggle-state'],
]);

const OTHER_OWNERS: Readonly<Record<string, string | undefined>> = {
  nextGeneration: 'simultaneous-update',
  cellAt: 'grid-construction',
  toggle: 'toggle',
  die: 'die',
  addNeighbor: 'edge-neighbours',
  plan: 'simultaneous-update',
  act: 'simultaneous-update',
};

export function criterionOf({ name, owner }: Signature): string | undefined {
  return owner === 'LifeCell' && name === 'plan'
    ? 'plan-is-pure'
    : (METHOD_OWNERS.get(name) ?? OTHER_OWNERS[name]);
}

export const MAKING_A_BOARD = [
  'size-constructor',
  'grid-construction',
  'state-constructor',
  'get-state',
  'set-state',
  'toggle-state',
  'toggle',
];

/** For each thing that a test may lack, the criteria that fail when it is lacking, the likeliest first. */
const PROVIDED_BY = {
  'the signatures': ['signatures'],
  'a board': [...MAKING_A_BOARD, 'edge-neighbours'],
  'a board with cells': ['cell-grid', ...MAKING_A_BOARD, 'edge-neighbours'],
  'wired cells': ['edge-neighbours'],
  'a step': ['simultaneous-update', 'edge-neighbours', ...RULES],
  'a live cell': ['toggle', 'grid-construction'],
  'a cell that steps': ['birth-rule', 'survival-rule', 'toggle', 'grid-construction'],
  'a plan that changes nothing': ['plan-is-pure'],
};
export type Need = keyof typeof PROVIDED_BY;

/** A verdict with what the advisor has found out about its cause. */
export interface Finding extends Verdict {
  /** Set if its tests could not see what they are about. */
  readonly lacks?: Need;
  /** Findings with the same cause are one mistake, and are charged once. */
  readonly cause?: string;
  /** The board's other public methods that the failing call goes through. */
  readonly methodsUsed?: readonly string[];
  /** The edit, by its member's name, after which the cells have other neighbours than before. */
  readonly rewiredBy?: string;
}

export function charge(
  findings: ReadonlyMap<string, Finding>,
  source: Pick<Compilation, 'problems' | 'brokenSignatures' | 'outline'>,
): Verdicts {
  const rank = (id: string): number => CHARGING_ORDER.indexOf(id) + 1 || CHARGING_ORDER.length + 1;
  const verdicts = new Map([...findings].sort(([a], [b]) => rank(a) - rank(b) || (a < b ? -1 : 1)));
  const get = (id: string | undefined): Finding => verdicts.get(id ?? '') ?? { status: 'pass' };
  const fails = (id: string | undefined): boolean => get(id).status === 'fail' && !get(id).lacks;
  const failures = (): string[] => [...verdicts.keys()].filter(fails);
  const isLost = (id: string | undefined): boolean => fails(id) || get(id).blockedBy !== undefined;
  const block = (id: string, blockedBy: string): unknown =>
    verdicts.set(id, { ...get(id), status: 'blocked', blockedBy });

  /** Of the criteria that crash on a line, the one to charge. */
  const ownerOfCrash = (crash: Crash | undefined): string | undefined => {
    const crashing = failures().filter((id) => samePlace(get(id).crash?.place, crash?.place));
    return (
      crashing.find((id) => id === METHOD_OWNERS.get(functionAt(source.outline, crash?.place)?.name)) ??
      crashing[0]
    );
  };
  const blockIfRepeated = (id: string): void => {
    const verdict = get(id);
    const { crash, cause, methodsUsed = [] } = verdict;
    // Cells that are made for the wrong side of a board are then wired wrongly too.
    const isOfShape = id === 'edge-neighbours' && verdict.diagnosis === 'swapped-axes';
    const sameCause = isOfShape
      ? MAKING_A_BOARD.slice(0, 2).find(fails)
      : cause && failures().find((other) => get(other).cause === cause);
    const blockedBy = [
      sourceErrorBehind(source, id, verdict),
      ownerOfCrash(crash),
      ...methodsUsed.map((name) => METHOD_OWNERS.get(name)),
      sameCause,
    ].find((other) => other && other !== id && isLost(other) && get(other).blockedBy !== id);
    if (blockedBy) block(id, blockedBy);
  };
  for (const id of failures()) if (id !== 'compiles' && !WHOLE_GAME.includes(id)) blockIfRepeated(id);

  // A cell's plan() that changes the cell makes any grid update in place, even if no one order of update explains the step.
  const order = get('simultaneous-update');
  if (
    fails('plan-is-pure') &&
    get('plan-is-pure').diagnosis === 'updates-in-place' &&
    fails('simultaneous-update') &&
    (order.diagnosis === 'updates-in-place' || (!order.diagnosis && !order.crash))
  ) {
    verdicts.set('simultaneous-update', { ...order, followsFrom: 'plan-is-pure' });
  }

  // One cell in many places is charged to each call that it visibly breaks. A cell is dead after die() all the same.
  const sharing = failures().filter((id) => get(id).diagnosis === 'shared-cells' && !WHOLE_GAME.includes(id));
  const [firstCall, ...otherCalls] = sharing.filter((id) => id !== 'size-constructor');
  for (const id of otherCalls) {
    const staysLost = !sharing.includes('size-constructor') && id !== 'die';
    verdicts.set(id, { ...get(id), followsFrom: firstCall, staysLost });
  }

  // A whole game that goes wrong follows from a wrong step, unless it shows another mistake.
  for (const id of failures().filter((each) => WHOLE_GAME.includes(each))) {
    const verdict = get(id);
    const causes = [
      ...sharing.slice(0, 1),
      ...THE_STEP.filter((each) => fails(each) && !get(each).followsFrom),
    ];
    if (causes.length === 0 || verdict.cause === 'its own' || verdict.crash?.kind === 'stub') {
      blockIfRepeated(id);
      continue;
    }
    const followsFrom =
      causes.find((each) => samePlace(get(each).crash?.place, verdict.crash?.place)) ?? causes[0];
    const diagnosis = verdict.diagnosis ?? (causes.length === 1 ? get(followsFrom).diagnosis : undefined);
    const blockedBy = sourceErrorBehind(source, id, { ...verdict, diagnosis });
    if (blockedBy && isLost(blockedBy)) block(id, blockedBy);
    else verdicts.set(id, { ...verdict, diagnosis, followsFrom });
  }

  // Tests that could see nothing are blocked by whatever should have given them what they lack.
  for (const [id, { lacks, crash }] of [...verdicts]) {
    if (!lacks) continue;
    const candidates = [
      crash && sourceErrorBehind(source, id, { crash }),
      ownerOfCrash(crash),
      ...PROVIDED_BY[lacks],
    ];
    const blockedBy =
      candidates.find((other) => other !== id && isLost(other) && !get(other).lacks) ??
      failures().find(
        (other) => ![...WHOLE_GAME, 'private-fields'].includes(other) && !get(other).run?.criterion.isDesign,
      );
    if (blockedBy) block(id, blockedBy);
    else {
      verdicts.set(id, {
        ...get(id),
        lacks: undefined,
        message: get(id).message ?? `Your code does not give ${lacks}.`,
      });
    }
  }

  for (const [id, verdict] of verdicts) {
    let { blockedBy } = verdict;
    // Whatever is blocked names a criterion that failed, and not one that is blocked in its turn.
    for (let hops = 0; blockedBy && !fails(blockedBy) && hops < verdicts.size; hops++) {
      blockedBy = get(blockedBy).blockedBy;
    }
    const mayRestOn = failures().filter((other) => mayShareMistake(id, verdict, other));
    verdicts.set(id, { ...verdict, blockedBy, mayRestOn });
  }
  return verdicts;
}

/** Whether a repair for `other` may give this criterion its points back. */
function mayShareMistake(id: string, { diagnosis, status }: Finding, other: string): boolean {
  if (
    other === id ||
    [...WHOLE_GAME, 'compiles', 'private-fields'].includes(other) ||
    ['signatures', 'private-fields'].includes(id)
  ) {
    return false;
  }
  if (status === 'blocked') return false;
  // One mistake can break both rules, each in its own right. A plan() that changes the cell is the cell's mistake.
  const isItsOwn = RULES.includes(id)
    ? RULES.includes(other)
    : id === 'plan-is-pure' && other === 'simultaneous-update';
  return id !== 'cell-grid' && diagnosis !== 'not-implemented' && !isItsOwn;
}
