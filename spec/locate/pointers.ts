// Picks the lines to show for a failure, and says what happened on each. It never says how to change them.
import {
  isWithin,
  methodAt,
  samePlace,
  type Outline,
  type Place,
  type Pointer,
  type Role,
  type Statement,
} from '../observe/outline';
import type { Crash } from '../observe/subject';
import type { Failing, Suspect } from './suspects';

const MOST_LINES = 3;
/** A suspect that weighs this much less than the first is not worth showing. */
const LARGEST_GAP = 4;

/** A place where one small edit has been found to make the failing case right. */
export interface Confirmed extends Place {
  readonly kind?: 'adds' | 'hides a crash';
}

/** What a statement of each role does itself, and what the loops and conditions around it settle. */
const WORDS: Readonly<Record<Role, readonly [does: string, settles: string]>> = {
  makes: ['The cells are made or stored here.', 'which cells are made'],
  links: ['A cell gets a neighbour here.', 'which cells become neighbours'],
  counts: ['A cell goes through its neighbours here.', 'which neighbours are counted'],
  decides: ["The cell's next state is settled here.", "the cell's next state"],
  changes: ['A field of the cell is written here.', 'what is written into the cell'],
  commands: ['The board calls on a cell here.', 'which cells the board calls on'],
  shares: ['There is only one of this, for all cells and boards.', 'what is shared'],
};

const CRASHES: Readonly<Record<Crash['kind'], string>> = {
  threw: 'The error was thrown here.',
  stub: 'This line stops the method.',
  missing: 'The call was made here.',
  endless: 'It was still going round here when it was stopped.',
  'too-deep': 'This call kept coming back to itself.',
  'out-of-memory': 'It was still going round here when the memory ran out.',
};

export function pointersFor(
  failing: Failing,
  suspects: readonly Suspect[],
  confirmed?: Confirmed,
): Pointer[] {
  const { crash } = failing.finding;
  const statements = suspects.map(({ statement }) => statement).filter(({ inCell }) => !inCell);
  const builder = statements.find(({ within }) => within?.name === 'constructor')?.within;
  const hasNoWiring = statements.every(({ roles }) => roles.links === undefined);
  if (
    failing.id === 'edge-neighbours' &&
    failing.hasRightLinks === false &&
    hasNoWiring &&
    builder &&
    !confirmed &&
    !crash
  ) {
    return distinct([
      { ...builder, note: 'Only the method is known: when it ends, the cells should have their neighbours.' },
    ]);
  }
  const noteAt = (place: Place): string => {
    const suspect =
      suspects.findLast(({ statement }) => statement.line === place.line && statement.file === place.file) ??
      suspects.find(({ statement }) => isWithin(place, statement));
    return crash && samePlace(place, crash.place)
      ? CRASHES[crash.kind]
      : suspect
        ? describe(suspect, failing)
        : '';
  };
  const likely = suspects
    .filter(({ weight }) => weight > 0 && weight >= suspects[0].weight - LARGEST_GAP)
    .map(({ statement }) => statement);
  const found = confirmed && {
    ...confirmed,
    note:
      confirmed.kind === 'hides a crash'
        ? `${noteAt(confirmed)} Now and then this line is reached when a value that it needs is not there.`
        : confirmed.kind === 'adds'
          ? 'Something that the failing case needs is left undone at about this point.'
          : `${noteAt(confirmed)} A small change to this line makes the failing case right.`.trim(),
  };
  const others = [
    ...(confirmed && confirmed.kind !== 'hides a crash'
      ? []
      : likely.slice(0, crash?.place ? MOST_LINES - 1 : MOST_LINES)),
    ...(crash?.place ? [crash.place] : []),
  ];
  return distinct([...(found ? [found] : []), ...others.map((place) => ({ ...place, note: noteAt(place) }))]);
}

function describe({ statement, role }: Suspect, { trace }: Failing): string {
  const [own] = (Object.keys(WORDS) as Role[]).filter(
    (each) => statement.roles[each] === 0 && (each === role || !role),
  );
  const hasRun = [...trace.values()].some((ran) => ran.has(statement));
  if (statement.isEmpty) {
    return `This ${statement.kind === 'empty method' ? 'method' : nameOf(statement)} has nothing in its body.`;
  }
  if (statement.kind === 'field' && statement.roles.shares !== 0 && !role) {
    return 'The field gets its first value here, if it gets one.';
  }
  if (trace.size > 0 && !hasRun && statement.within) return 'This line never ran in the failing case.';
  if (statement.roles.shares === 0) return WORDS.shares[0];
  if (own && statement.kind !== 'loop') return WORDS[own][0];
  return role
    ? `This ${nameOf(statement)} helps to settle ${WORDS[role][1]}.`
    : `This ${nameOf(statement)} ran in the failing case.`;
}

function nameOf({ kind }: Statement): string {
  return kind === 'loop' || kind === 'condition' ? kind : 'line';
}

function distinct(pointers: readonly Pointer[]): Pointer[] {
  return pointers
    .filter((one, index) => pointers.findIndex((other) => samePlace(one, other)) === index)
    .slice(0, MOST_LINES)
    .map(({ file, line, note }) => ({ file, line, note }));
}

/** What the lines mean that a criterion's own explanation gives. */
const NOTES: Readonly<Record<string, string | undefined>> = {
  compiles: 'The compiler stops here.',
  signatures: 'This differs from what the assignment asks for.',
  'private-fields': 'This field can be reached from outside its class.',
  'no-position': 'This holds something that differs from place to place.',
  'rules-in-cell': "The board does its cells' work here.",
  'shared-construction': 'Only one way of constructing runs this line.',
};

/** For a failure that the source alone shows. With no line to go by, it gives the class. */
export function pointersInSource(
  id: string,
  { finding: { places = [], crash, isUnwritten } }: Pick<Failing, 'finding'>,
  outline: Outline,
  board: string,
): Pointer[] {
  const fallback = outline.classes.filter(
    ({ name, methods }) => name === board && methods.length > 0 && id !== 'compiles',
  );
  const noteAt = (place: Place): string | undefined => {
    if (crash && samePlace(place, crash.place)) return CRASHES[crash.kind];
    if (id === 'compiles' || id === 'signatures') return NOTES[id];
    const isClass = outline.classes.some(
      (each) => samePlace(each, place) && (isUnwritten ?? each.lastLine > each.line),
    );
    if (isClass || !NOTES[id]) {
      return 'This is about the whole class, and not about one line.';
    }
    return id === 'rules-in-cell' && 'statementCount' in place && methodAt(outline, place)
      ? 'Only the method is known: it is somewhere in here.'
      : NOTES[id];
  };
  return distinct(
    (places.length > 0 ? places : fallback).map((place) => ({ ...place, note: noteAt(place) })),
  );
}
