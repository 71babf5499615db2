// Says which part of a program a failure is about.
import { FIVE_BY_FIVE } from '../../../../spec/life/fixed-boards';
import { isWithin } from '../../../judge/compile/places';
import { statementsRunIn, type Verdict } from '../../../judge/verdict';
import type { Scenario } from '../../scenario';
import type { Substitution } from '../../substitution';
import type { Finding } from '../charge';
import { STEP_OF_BOARD } from '../criteria';
import { wiresInStep, workingAdapter } from '../infer/adapters';
import { decidesRightlyAlone, hasIdleStep, inferredAtCentre } from '../infer/rule';
import { EDITING, MAKING, STEPPING } from '../members';
import { type CallCrash, type Subject } from '../subject';
import { hasRightLinks } from './miswired';
import { type Role, type WithRoles } from './roles';

/** What a criterion is about: the members that its tests call, the student's methods, and a weight for each role. */
export interface Focus {
  readonly members: readonly string[];
  readonly methods?: RegExp;
  readonly roles: Readonly<Partial<Record<Role, number>>>;
}

const RULE: Focus = { members: STEPPING, roles: { decides: 10, counts: 5, changes: 4 } };
export const COUNT: Focus = { members: STEPPING, roles: { counts: 10, decides: 8, changes: 4 } };
const CONSTRUCTOR: Focus = {
  members: [...MAKING, 'cellAt', 'isAlive'],
  methods: /^(constructor|cellAt)$/,
  roles: { makes: 8, links: -4 },
};
/** For a new board that has live cells. */
export const STARTS_ALIVE: Focus = { ...CONSTRUCTOR, roles: { ...CONSTRUCTOR.roles, commands: 14 } };
export const FOCUS: Readonly<Record<string, Focus | undefined>> = {
  'size-constructor': CONSTRUCTOR,
  'grid-construction': CONSTRUCTOR,
  'state-constructor': {
    members: MAKING,
    methods: /^constructor$/,
    roles: { makes: 3, commands: 6, links: -4 },
  },
  'set-state': { members: ['setState'], methods: /^setState$/, roles: { commands: 4, changes: 2 } },
  'get-state': { members: ['getState'], methods: /^getState$/, roles: { commands: 4 } },
  'toggle-state': {
    members: ['toggleState'],
    methods: /^toggleState$/,
    roles: { commands: 4, changes: 5, makes: 7 },
  },
  toggle: { members: ['toggle'], methods: /^toggle$/, roles: { changes: 4 } },
  die: { members: ['die'], methods: /^die$/, roles: { changes: 4 } },
  signatures: { members: [...STEPPING, 'addNeighbor'], roles: { counts: 10, links: 5 } },
  'survival-rule': RULE,
  'birth-rule': RULE,
  'plan-is-pure': { members: STEPPING, methods: /^plan$/, roles: { changes: 6, decides: 4, counts: 4 } },
  'simultaneous-update': { members: STEPPING, roles: { commands: 9, changes: 7, decides: 5, counts: 5 } },
  'edge-neighbours': { members: MAKING, roles: { links: 10, makes: 2 } },
  'any-sequence': {
    members: [...EDITING, ...STEPPING],
    roles: { changes: 6, decides: 6, makes: 7, commands: 3 },
  },
};
export const RIGHT_LINKS: Focus = { members: STEPPING, roles: { counts: 10, commands: 7, decides: 3 } };
/** For a board on which no pattern comes back: the fault may be in putting it on. */
const READ_BACK: Focus = {
  members: ['getState', 'constructor', ...EDITING],
  methods: /^getState$/,
  roles: { commands: 4, changes: 6, links: -4 },
};
export const WIRED_IN_STEP: Focus = {
  members: STEPPING,
  methods: /^(nextGeneration|plan|act)$/,
  roles: { links: 14 },
};
export const SKIPPED_CELLS: Focus = { members: STEPPING, roles: { commands: 10, counts: 6, decides: 3 } };
/** For a board on which cells follow another rule than they do alone. */
export const UNEVEN_STEP: Focus = { members: STEPPING, roles: { commands: 10 } };

/** Whether a test saw a cell change in `plan()`, or plan otherwise the second time. */
export function isAboutPlan(id: string, failure: Verdict['failure']): boolean {
  return id === 'plan-is-pure' || /plan\(\) changes/.test(failure?.title ?? '');
}

export function focusOf(
  subject: Subject,
  id: string,
  { crash, diagnosis, replay, run, failure, evidence, rewiredBy }: Finding,
  statements: readonly WithRoles[],
): Focus {
  if (rewiredBy) return { members: [rewiredBy], roles: { links: 12, makes: 12, counts: 6 } };
  const isInConstructor = (crash as CallCrash | undefined)?.operation?.startsWith('create') ?? false;
  const isAtCrash = ({ statement }: WithRoles): boolean =>
    [crash?.place, crash?.callers?.[0]].some((place) => place && isWithin(place, statement));
  const crashesInWiring =
    isInConstructor &&
    statements.some(
      (each) => each.roles.links !== undefined && each.roles.makes === undefined && isAtCrash(each),
    );
  const areRight = isInConstructor
    ? undefined
    : hasRightLinks(subject, replay as Scenario | undefined, crash);
  if (STEP_OF_BOARD.includes(id) && !crash && wiresInStep(subject, FIVE_BY_FIVE)) return WIRED_IN_STEP;
  if (id === 'edge-neighbours' && areRight) {
    return diagnosis === 'border-ignored' ? SKIPPED_CELLS : RIGHT_LINKS;
  }
  if (FOCUS[id] === RULE && diagnosis === 'wrong-rule' && decidesRightlyAlone(subject)) return UNEVEN_STEP;
  // A rule that no count explains is most likely given a wrong count.
  if (FOCUS[id] === RULE && !diagnosis && !crash) return COUNT;
  // So is a rule that is asked in each step, and always gives the same answer.
  const ran = statementsRunIn(failure);
  const isAsked = ({ statement, roles }: WithRoles): boolean => roles.decides === 0 && ran.has(statement);
  const isFixed =
    id === 'simultaneous-update' &&
    !subject.isGrid &&
    inferredAtCentre(subject)?.kind === 'ignores-neighbours' &&
    !hasIdleStep(subject);
  if (areRight && isFixed && statements.some(isAsked)) return COUNT;
  if (FOCUS[id] === CONSTRUCTOR && !diagnosis && evidence?.actual?.join().includes('O')) return STARTS_ALIVE;
  if (id === 'get-state' && !workingAdapter(subject)) return READ_BACK;
  const isRewired = (run?.substitution as Partial<Substitution> | undefined)?.wires;
  const isMiswired =
    areRight === false &&
    !isAboutPlan(id, failure) &&
    id === 'simultaneous-update' &&
    !diagnosis &&
    !isRewired &&
    !hasIdleStep(subject);
  return FOCUS[isMiswired || crashesInWiring ? 'edge-neighbours' : id] ?? RULE;
}
