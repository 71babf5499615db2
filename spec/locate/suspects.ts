// Ranks the student's statements by how likely each is to hold the mistake behind one failure.
import type { CriterionId } from '../charge/tables';
import type { Diagnosis, Finding } from '../diagnose/finding';
import { isWithin, type Role, type Statement } from '../observe/outline';
import { usedUndefined } from '../observe/subject';

/** For each operation of a failing case, the statements that ran in it. */
export type Trace = ReadonlyMap<string, ReadonlySet<Statement>>;

export interface Failing {
  readonly id: string;
  readonly finding: Partial<Finding>;
  readonly trace: Trace;
  /** Whether each cell refers to just the cells around it, if that could be seen. */
  readonly hasRightLinks?: boolean;
}

export interface Suspect {
  readonly statement: Statement;
  readonly weight: number;
  /** What makes it a suspect. */
  readonly role?: Role;
}

/** What a criterion is about: the driver's operations, the student's methods, and a weight for each role. */
interface Focus {
  readonly operations: readonly string[];
  readonly methods?: RegExp;
  readonly roles: Readonly<Partial<Record<Role, number>>>;
}

const MAKING = ['create', 'createFrom', 'createCell', 'addNeighbours', 'load'];
const EDITING = ['toggle', 'die', 'setState'];
const STEPPING = ['step', 'plan', 'callCell', 'useCell'];
const RULE: Focus = { operations: STEPPING, roles: { decides: 10, counts: 5, changes: 4 } };
const CONSTRUCTOR: Focus = {
  operations: [...MAKING, 'read'],
  methods: /^(constructor|cellAt)$/,
  roles: { makes: 8, links: -4 },
};

const FOCUS: Readonly<Partial<Record<CriterionId, Focus>>> = {
  'size-constructor': CONSTRUCTOR,
  'grid-construction': CONSTRUCTOR,
  'state-constructor': {
    operations: MAKING,
    methods: /^constructor$/,
    roles: { makes: 3, commands: 6, links: -4 },
  },
  'set-state': { operations: ['setState'], methods: /^setState$/, roles: { commands: 4, changes: 2 } },
  'get-state': { operations: ['getState', 'getStateOver'], methods: /^getState$/, roles: { commands: 4 } },
  'toggle-state': { operations: ['toggle'], methods: /^toggleState$/, roles: { commands: 4, changes: 5 } },
  toggle: { operations: ['toggle', 'callCell'], methods: /^toggle$/, roles: { changes: 4 } },
  die: { operations: ['die', 'callCell'], methods: /^die$/, roles: { changes: 4 } },
  'survival-rule': RULE,
  'birth-rule': RULE,
  'plan-is-pure': { operations: STEPPING, methods: /^plan$/, roles: { changes: 6, decides: 4, counts: 4 } },
  'simultaneous-update': { operations: STEPPING, roles: { commands: 9, changes: 7, decides: 5, counts: 5 } },
  'edge-neighbours': { operations: MAKING, roles: { links: 10, makes: 2 } },
  'any-sequence': {
    operations: [...EDITING, ...STEPPING],
    roles: { changes: 6, decides: 6, makes: 7, commands: 3 },
  },
};
const RIGHT_LINKS: Focus = { operations: STEPPING, roles: { counts: 10, commands: 7, decides: 3 } };

const SKIPPED_CELLS: Focus = { operations: STEPPING, roles: { commands: 10, counts: 6, decides: 3 } };

/** For some mistakes, what the line usually looks like. */
const LOOKS: Readonly<
  Partial<Record<Diagnosis, (statement: Statement, all: readonly Statement[]) => boolean>>
> = {
  'wraps-around': ({ kind, text }) =>
    kind !== 'loop' && /%|\.at\(|\? *[\w.]+ *- *1|[^=!<>]= *(0|[\w.]+ *- *1);/.test(text),
  'counts-self': ({ kind, text }) =>
    kind === 'condition' || /Math\.(min|max)/.test(text) || /\b0, *0\b/.test(text),
  'missing-neighbours': (statement) => compares(statement) || /\[ *-1,/.test(statement.text),
  'duplicate-neighbours': ({ text, roles }) => /\[ *-?[01],/.test(text) || roles.links === 0,
  'border-ignored': ({ kind, text }) =>
    (kind === 'loop' || kind === 'condition') && /= *1;|- *1[;)]|> *0\b/.test(text),
  'off-board-access': (statement) => compares(statement) || /<=|Math\.(min|max)/.test(statement.text),
  // A method that only takes the next state is right. It is the board that calls it too soon.
  'updates-in-place': (statement, all) =>
    statement.inCell &&
    /^this\.#?\w+ = /.test(statement.text) &&
    all.some((other) => other !== statement && inSameMethod(other, statement)) &&
    all.some(({ text }) => text.startsWith('return') && text.includes(`this.${statement.writes[0]}`)),
  'wrong-rule': ({ text }) => /[2-9]|\[.*,|\]\[/.test(text),
  'stale-next-state': ({ kind, inCell, roles }) => inCell && kind === 'condition' && roles.decides === 0,
  'swapped-axes': ({ text }) => /\]\[|length|\w, *\w/.test(text),
  'returns-new-array': ({ text }) => /^(return |\w+ = )/.test(text),
  'keeps-argument': ({ text }) => /^this\.\w+ = \w+;|\.(shift|pop|splice|reverse)\(/.test(text),
  'shared-cells': ({ text, roles }) =>
    /\.fill\(/.test(text) || (roles.makes === 0 && /^(const|let) /.test(text)),
  'static-state': ({ roles }) => roles.shares === 0,
};

/** The weights of the looks that say more than the others. */
const SURE_LOOKS: Readonly<Partial<Record<Diagnosis, number>>> = {
  'static-state': 40,
  'shared-cells': 12,
  'wraps-around': 7,
  'stale-next-state': 6,
};

export function suspectsFor(statements: readonly Statement[], failing: Failing): Suspect[] {
  const { id, finding, trace, hasRightLinks } = failing;
  const { crash, diagnosis, places = [] } = finding;
  const isMiswired = hasRightLinks === false && id === 'simultaneous-update' && !diagnosis;
  const crashesInWiring =
    MAKING.includes(crash?.operation ?? '') &&
    statements.some(
      (each) =>
        each.roles.links !== undefined &&
        each.roles.makes === undefined &&
        [crash?.place, ...(crash?.callers?.slice(0, 1) ?? [])].some(
          (place) => place && isWithin(place, each),
        ),
    );
  const focus =
    id === 'edge-neighbours' && hasRightLinks
      ? diagnosis === 'border-ignored'
        ? SKIPPED_CELLS
        : RIGHT_LINKS
      : (FOCUS[isMiswired || crashesInWiring ? 'edge-neighbours' : (id as CriterionId)] ?? {
          operations: [],
          roles: {},
        });
  const ranIn = (operations: readonly string[], statement: Statement): boolean =>
    operations.some((each) => trace.get(each)?.has(statement));
  const isLeftOver = finding.isCarriedOver || (id === 'plan-is-pure' && !diagnosis);
  const crashing = statements.findLast((each) => crash?.place && isWithin(crash.place, each));
  const missing = crashing && crash && usedUndefined(crash) ? sourcesOfValue(statements, crashing) : [];
  /** An empty method has no statement to count, so it goes by whether one that ran names it. */
  const isReached = (empty: Statement): boolean =>
    empty.kind === 'empty method'
      ? Boolean(focus.methods?.test(empty.within?.name ?? '')) ||
        (/^(plan|act|nextGeneration|addNeighbor)$/.test(empty.within?.name ?? '') &&
          (focus.operations === STEPPING || id === 'edge-neighbours')) ||
        statements.some(
          (each) => ranIn([...trace.keys()], each) && each.text.includes(`.${empty.within?.name}(`),
        )
      : ranIn(focus.operations, empty);
  return statements
    .map((statement): Suspect => {
      const { roles, within, kind } = statement;
      const [role, forRole = 0] =
        (Object.entries(focus.roles) as [Role, number][])
          .filter(([each]) => roles[each] !== undefined)
          .map(([each, weight]) => [each, weight * (1 - (roles[each] as number) / 10)] as const)
          .sort(([, a], [, b]) => b - a)[0] ?? [];
      const parts = [
        forRole,
        (ranIn(focus.operations, statement) || (forRole > 0 && isTable(statement))) && 6,
        statement.isEmpty && isReached(statement) && 30,
        isLeftOver && /this\.#?\w+ *(\+\+|\+=)/.test(statement.text) && 8,
        ranIn([...trace.keys()], statement)
          ? 2
          : within &&
            !statements.some((other) => inSameMethod(other, statement) && ranIn([...trace.keys()], other)) &&
            -4,
        within && focus.methods?.test(within.name) && 5,
        // A next state that goes stale after an edit is the edit's to put right, or the rule's.
        id === 'any-sequence' &&
          ranIn(EDITING, statement) &&
          !ranIn(MAKING, statement) &&
          !ranIn(STEPPING, statement) &&
          7,
        diagnosis && LOOKS[diagnosis]?.(statement, statements) && (SURE_LOOKS[diagnosis] ?? 3),
        places.some((place) => !crash && isWithin(place, statement)) && 30,
        crashing === statement && (missing.length > 0 ? 7 : 30),
        crashing?.within && inSameMethod(crashing, statement) && 3,
        missing.includes(statement) && 3,
        crash?.callers?.some((place) => isWithin(place, statement)) && 3,
        diagnosis === 'missing-neighbours' && forRole > 0 && isShortTable(statement) && 8,
        kind === 'field' && -1,
        /^throw .*Not implemented/.test(statement.text) && crashing !== statement && -20,
      ];
      return { statement, role, weight: parts.reduce<number>((sum, part) => sum + (part || 0), 0) };
    })
    .sort((a, b) => b.weight - a.weight);
}

/** A condition that only calls a helper leaves the comparing to that. */
function compares({ kind, text }: Statement): boolean {
  return kind !== 'loop' && /<|[^=]>|[=!]=|&&|\|\|/.test(text);
}

/** A table of directions that has fewer than eight. */
function isShortTable({ text }: Statement): boolean {
  const pairs = text.match(/\[ *-?[01], *-?[01] *\]/g) ?? [];
  return pairs.length > 1 && pairs.length < 8;
}

function inSameMethod(one: Statement, other: Statement): boolean {
  return one.file === other.file && one.within?.line === other.within?.line;
}

/** A constant, a table or a field's first value, none of which is counted in a trace. */
function isTable({ kind, within, text }: Statement): boolean {
  return (kind === 'field' || !within) && /=.*(\d|true|false)/s.test(text);
}

/** The statements that put something into the variables and fields that a statement reads. */
function sourcesOfValue(statements: readonly Statement[], using: Statement): Statement[] {
  const names = new Set(using.text.match(/#?\w+/g));
  return statements.filter(
    (each) =>
      each !== using &&
      each.writes.some((name) => names.has(name)) &&
      (each.kind !== 'loop' || each.within?.line === using.within?.line),
  );
}
