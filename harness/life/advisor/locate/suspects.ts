// Ranks the student's statements by how likely each is to hold the mistake behind one failure.
import ts from 'typescript';
import { FIVE_BY_FIVE } from '../../../../spec/life/fixed-boards';
import type { Suspect } from '../../../judge/advisor';
import { isWithin } from '../../../judge/compile/places';
import type { Statement } from '../../../judge/compile/statements';
import { whatHappenedAt } from '../../../judge/locate/pointers';
import { isParameter } from '../../../judge/repair/edits/edit';
import { usedUndefined, type Verdict } from '../../../judge/verdict';
import type { Work } from '../../../judge/work';
import type { Scenario } from '../../scenario';
import type { Substitution } from '../../substitution';
import { METHOD_OWNERS } from '../charge';
import { RULES, STEP_OF_BOARD } from '../criteria';
import { wiresInStep, workingAdapter } from '../infer/adapters';
import { decidesRightlyAlone, hasIdleStep } from '../infer/rule';
import { EDITING, MAKING, STEPPING } from '../members';
import { type CallCrash, type Subject, subjectOf } from '../subject';
import { endsShortSeries, inSameMethod, linksBack, linksWhileMaking, weightOfLook } from './looks';
import {
  FOR_MISWIRED,
  hasOnlyEarlierNeighbours,
  hasRightLinks,
  onlyForMiswiredCells,
  wiringFault,
} from './miswired';
import { type Role, withRoles, type WithRoles } from './roles';
import { isUsualLine } from './usual-lines';

/** What a criterion is about: the members that its tests call, the student's methods, and a weight for each role. */
interface Focus {
  readonly members: readonly string[];
  readonly methods?: RegExp;
  readonly roles: Readonly<Partial<Record<Role, number>>>;
}

const RULE: Focus = { members: STEPPING, roles: { decides: 10, counts: 5, changes: 4 } };
const COUNT: Focus = { members: STEPPING, roles: { counts: 10, decides: 8, changes: 4 } };
const CONSTRUCTOR: Focus = {
  members: [...MAKING, 'cellAt', 'isAlive'],
  methods: /^(constructor|cellAt)$/,
  roles: { makes: 8, links: -4 },
};
const FOCUS: Readonly<Record<string, Focus | undefined>> = {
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
const RIGHT_LINKS: Focus = { members: STEPPING, roles: { counts: 10, commands: 7, decides: 3 } };
/** For a board on which no pattern comes back: the fault may be in putting it on. */
const READ_BACK: Focus = {
  members: ['getState', 'constructor', ...EDITING],
  methods: /^getState$/,
  roles: { commands: 4, changes: 6, links: -4 },
};
const WIRED_IN_STEP: Focus = {
  members: STEPPING,
  methods: /^(nextGeneration|plan|act)$/,
  roles: { links: 14 },
};
const SKIPPED_CELLS: Focus = { members: STEPPING, roles: { commands: 10, counts: 6, decides: 3 } };
/** For a board on which cells follow another rule than they do alone. */
const UNEVEN_STEP: Focus = { members: STEPPING, roles: { commands: 10 } };

/** What a statement does that has a role itself. */
const NOTES: Readonly<Record<Role, string>> = {
  makes: 'The cells are made or stored here.',
  links: 'A cell gets a neighbour here.',
  counts: 'A cell goes through its neighbours here.',
  decides: 'This is part of the rule by which a cell decides.',
  changes: 'This can change the cell.',
  commands: 'The board calls on a cell here.',
  shares: 'This exists only once, for all cells and boards.',
};

/** A condition on the cell's own state, as it is mostly written for a dead cell. */
const ASKS_IF_DEAD = /^(if *\(|const \w+ = )(.*[&|] *)?(!this\.|this\.[#\w()]+ *===? *false)/;

export function suspects(work: Work, id: string, verdict: Verdict): Suspect[] {
  const subject = subjectOf(work);
  const statements = withRoles(work.compilation, subject.classes);
  const { crash, diagnosis, places = [], failure } = verdict;
  const trace = failure?.trace ?? new Map<string, ReadonlySet<Statement>>();
  const isRun = (members: readonly string[], { statement }: WithRoles): boolean =>
    members.some((each) => trace.get(each)?.has(statement));
  const hasRun = (each: WithRoles): boolean => isRun([...trace.keys()], each);
  const focus = focusOf(subject, id, verdict, statements);
  const crashing = statements.findLast(
    ({ statement }) => crash?.place && isWithin(crash.place, statement),
  )?.statement;
  const missing = crashing && crash && usedUndefined(crash) ? sourcesOfValue(statements, crashing) : [];
  const linking = new Set(
    statements.flatMap((each) => (each.roles.links === undefined ? [] : each.statement)),
  );
  const forMiswired =
    focus === FOCUS['edge-neighbours']
      ? [...onlyForMiswiredCells(subject)].filter((each) => linking.has(each))
      : [];
  const isLeftOver =
    !diagnosis && (id === 'plan-is-pure' || /carries nothing over/.test(failure?.title ?? ''));
  const isAboutPlan = id === 'plan-is-pure' || /plan\(\) changes/.test(failure?.title ?? '');
  // A test of the usual form may still compare the wrong names. Cells that are counted twice too suggest a clamp instead.
  const mayMixUpNames =
    diagnosis === 'swapped-axes' ||
    (diagnosis === 'counts-self' && !verdict.otherDiagnoses?.includes('duplicate-neighbours'));
  const entered = new Set(
    statements.filter(hasRun).map(({ statement }) => statement.within?.line + statement.file),
  );

  /** An empty method has no statement to count, so it goes by whether one that ran names it. */
  const isReached = (each: WithRoles): boolean => {
    const { kind, within: { name = '' } = {} } = each.statement;
    if (kind !== 'empty method') return isRun(focus.members, each);
    if (isAboutPlan && name === 'act') return false;
    const isAskedFor =
      /^(plan|act|nextGeneration|addNeighbor)$/.test(name) &&
      (focus.members === STEPPING || (id === 'edge-neighbours' && (!diagnosis || name === 'addNeighbor')));
    return (
      Boolean(focus.methods?.test(name)) ||
      isAskedFor ||
      statements.some((other) => hasRun(other) && other.statement.text.includes(`.${name}(`))
    );
  };

  // A test of a cell by itself says nothing of the board's code.
  const board = subject.outlineOf('board');
  const isOfBoard = ({ statement }: WithRoles): boolean => board !== undefined && isWithin(statement, board);
  const isCellAlone = entered.size > 0 && !statements.some((each) => hasRun(each) && isOfBoard(each));
  const wiring = focus === FOCUS['edge-neighbours'] && !crash ? wiringFault(subject) : undefined;
  const hasRightWiring = focus === RIGHT_LINKS || focus === SKIPPED_CELLS;
  const tooSoon = wiring && hasOnlyEarlierNeighbours(subject) ? linksWhileMaking(statements) : undefined;
  // Nothing that runs only later can be why a new board's cells have the wrong neighbours.
  const runsOnlyLater = (each: WithRoles): boolean => hasRun(each) && !isRun(MAKING, each);
  // Where no wiring runs at all, the line that is wanted is not there, and nothing marks out any other.
  const isUnwired =
    wiring === 'none given' && !statements.some((each) => each.roles.links === 0 && hasRun(each));
  return statements
    .filter((each) => !(isCellAlone && isOfBoard(each)) && !(wiring && runsOnlyLater(each)))
    .map((each): Suspect => {
      const { statement, roles } = each;
      const { within, kind, text, isEmpty } = statement;
      const weights = (Object.entries(focus.roles) as [Role, number][]).flatMap(([role, weight]) =>
        roles[role] === undefined ? [] : [weight * (1 - roles[role] / 10)],
      );
      const forRole = weights.length > 0 ? Math.max(...weights) : 0;
      const parts = [
        forRole,
        (isRun(focus.members, each) || (forRole > 0 && isTable(statement))) && 6,
        isEmpty && isReached(each) && 30,
        wiring === 'none kept' && each.inCell && within?.name === 'addNeighbor' && 20,
        // A neighbour that is made on the spot is none of the board's cells.
        wiring === 'none given' && (roles.links ?? Infinity) <= 1 && /\bnew \w*Cell\(/.test(text) && 8,
        statement === tooSoon && 14,
        // Of several, the last comes first, since a missing line would follow it.
        forMiswired.includes(statement) && (statement === forMiswired.at(-1) ? 13 : 12),
        isLeftOver && /this\.#?\w+ *(\+\+|\+=)/.test(text) && 8,
        hasRun(each) ? 2 : within && !entered.has(within.line + statement.file) && -4,
        within && focus.methods?.test(within.name) && 5,
        // A call that goes wrong on a board that works is not mended in the constructor.
        /^(set|toggle)-state$/.test(id) &&
          !crash &&
          !diagnosis &&
          workingAdapter(subject) &&
          !isRun(focus.members, each) &&
          !isEmpty &&
          -8,
        // A next state that goes stale after an edit is the edit's to put right, or the rule's.
        id === 'any-sequence' && isRun(EDITING, each) && !isRun(MAKING, each) && !isRun(STEPPING, each) && 7,
        // A cell that takes its next state before it counts, in one method, cannot be stepped rightly by any board.
        id === 'simultaneous-update' &&
          !diagnosis &&
          roles.changes === 0 &&
          statements.some(
            (other) =>
              other.roles.counts === 0 &&
              inSameMethod(other.statement, statement) &&
              other.statement.line > statement.line,
          ) &&
          10,
        // A board that steps every cell has no need to ask a cell first.
        ((focus === FOCUS['simultaneous-update'] && !diagnosis) || focus === UNEVEN_STEP) &&
          !each.inCell &&
          kind === 'condition' &&
          isRun(STEPPING, each) &&
          6,
        // Where the neighbours are right, so is the code that only gives them, however it looks.
        !(hasRightWiring && roles.links !== undefined && !isRun(STEPPING, each)) &&
          weightOfLook(diagnosis, each, statements, forRole),
        !crash && places.some((place) => isWithin(place, statement)) && 30,
        crashing === statement && (missing.length > 0 ? 7 : 30),
        crashing?.within && inSameMethod(crashing, statement) && 3,
        // The cell only keeps what it is given.
        missing.includes(statement) && !(each.inCell && roles.links !== undefined) && 3,
        RULES.includes(id) && ASKS_IF_DEAD.test(text) && (id === 'birth-rule' ? 2 : -2),
        crash?.callers?.some((place) => isWithin(place, statement)) && 3,
        // A read of another object's field, and a cast.
        id === 'signatures' && /(?<!this)\.#?(?!length)\w+\b(?!\()/.test(text) && 3,
        id === 'signatures' && /\bas \w|<\w+>\(?\w|\[['"]/.test(text) && 4,
        id === 'get-state' &&
          kind === 'action' &&
          statement.writes.length > 0 &&
          statement.nodes.some(isParameter) &&
          4,
        // Another first value only puts off the moment at which a next state goes stale.
        kind === 'field' && (diagnosis === 'stale-next-state' ? -12 : -1),
        /^throw .*Not implemented/.test(text) && crashing !== statement && -20,
      ];
      const weight = parts.reduce<number>((sum, part) => sum + (part || 0), 0);
      const note = forMiswired.includes(statement)
        ? FOR_MISWIRED
        : statement === tooSoon
          ? 'This gives a cell its neighbours inside the loop that makes the cells. Do they all exist yet?'
          : noteOn(each, focus, hasRun(each), diagnosis);
      return {
        statement,
        weight,
        note: isUnwired && !isEmpty ? undefined : note,
        isUsual: (!mayMixUpNames && isUsualLine(statement)) || undefined,
        owner: ownerOfStatement(subject, id, each),
      };
    })
    .sort((a, b) => b.weight - a.weight);
}

function focusOf(
  subject: Subject,
  id: string,
  { crash, diagnosis, replay, run }: Verdict,
  statements: readonly WithRoles[],
): Focus {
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
  if (id === 'get-state' && !workingAdapter(subject)) return READ_BACK;
  const isRewired = (run?.substitution as Partial<Substitution> | undefined)?.wires;
  const isMiswired =
    areRight === false && id === 'simultaneous-update' && !diagnosis && !isRewired && !hasIdleStep(subject);
  return FOCUS[isMiswired || crashesInWiring ? 'edge-neighbours' : id] ?? RULE;
}

function noteOn(each: WithRoles, focus: Focus, hasRun: boolean, diagnosis?: string): string | undefined {
  const { statement, roles } = each;
  if (diagnosis === 'duplicate-neighbours' && linksBack(each)) {
    return 'This links the two cells the other way round.';
  }
  if (roles.shares === 0 && diagnosis === 'static-state') return NOTES.shares;
  if (
    diagnosis === 'returns-new-array' &&
    statement.within?.name === 'getState' &&
    /^return \w/.test(statement.text) &&
    ts.findAncestor(statement.nodes[0], ts.isFunctionLike)?.name
  ) {
    return 'What is returned here is not written into the array that was given.';
  }
  if (diagnosis === 'missing-neighbours' && endsShortSeries(statement)) {
    return 'The neighbours are given one by one, and after this there have been fewer than eight.';
  }
  if (focus === WIRED_IN_STEP && roles.links !== undefined) {
    return statement.kind === 'action' ? 'Cells get neighbours from here, during a step.' : undefined;
  }
  const own = (Object.keys(focus.roles) as Role[]).find((role) => roles[role] === 0);
  const isPlain =
    hasRun && statement.within && !statement.isEmpty && !['loop', 'field'].includes(statement.kind);
  return own && isPlain ? NOTES[own] : whatHappenedAt(statement, hasRun);
}

function ownerOfStatement(
  { isGrid }: Subject,
  id: string,
  { statement, roles: { links = Infinity, makes = Infinity } }: WithRoles,
): string | undefined {
  const constructing = isGrid ? 'grid-construction' : 'size-constructor';
  if (statement.within?.name === 'cellAt' && isGrid) return constructing;
  return (
    METHOD_OWNERS.get(statement.within?.name) ??
    (links < makes ? 'edge-neighbours' : makes < links && id === 'edge-neighbours' ? constructing : undefined)
  );
}

/** A constant, a table or a field's first value, none of which is counted in a trace. */
function isTable({ kind, within, text }: Statement): boolean {
  return (kind === 'field' || !within) && /=.*(\d|true|false|['"])/s.test(text);
}

/** The statements that put something into the variables and fields that a statement reads. */
function sourcesOfValue(statements: readonly WithRoles[], using: Statement): Statement[] {
  const names = new Set(using.text.match(/#?\w+/g));
  return statements
    .map(({ statement }) => statement)
    .filter(
      (each) =>
        each !== using &&
        each.writes.some((name) => names.has(name)) &&
        (each.kind !== 'loop' || inSameMethod(each, using)),
    );
}
