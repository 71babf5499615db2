// Explains a failure of a design criterion, and leaves it to a person where the evidence is not conclusive.
import type { Decision } from '../../../../spec/cells/decisions';
import type { CellCall } from '../../../../spec/cells/steps';
import { BUSY_BOARDS, FIVE_BY_FIVE } from '../../../../spec/life/fixed-boards';
import {
  functionAt,
  instanceVariables,
  isWithin,
  type Place,
  staticArrayOf,
} from '../../../judge/compile/places';
import { distinctPointers, ONLY_METHOD, WHOLE_CLASS } from '../../../judge/locate/pointers';
import { allOf, anyOf } from '../../../words';
import { callsToMake } from '../../calls';
import { METHOD_OWNERS } from '../charge';
import { anyAdapter } from '../infer/adapters';
import { graphAfter } from '../infer/storage';
import type { Subject } from '../subject';
import type { Found, Shown } from './evidence';

/** The tests under this heading look for what only suggests a fault. */
const IN_DOUBT = 'what a person should judge';
const LONGEST_VALUE = 60;

export function explainDesign(shown: Shown): Found {
  const explain = {
    'cell-grid': explainGrid,
    'cell-fields': explainFields,
    'no-position': explainPosition,
    'rules-in-cell': explainDeciding,
  }[shown.id];
  const found = (explain ?? explainRepeatedCode)(shown);
  return { status: shown.failure.title.startsWith(IN_DOUBT) ? 'review' : 'fail', ...found };
}

function aboutClass(subject: Subject, which: 'cell' | 'board', message: string, hint?: string): Found {
  const outline = subject.outlineOf(which);
  return {
    message,
    hint,
    places: outline && [{ file: outline.file, line: outline.line, note: WHOLE_CLASS }],
  };
}

function explainGrid({ subject, failure }: Shown): Found {
  const message =
    failure.test === 0
      ? 'Your board is not a two-dimensional array of Cell.'
      : 'Your board has an array of Cells, but keeps its pattern somewhere else.';
  const hint = 'The assignment asks for a private Cell[][], with one Cell in each place.';
  const arrays = subject.outlineOf('board')?.fields.filter(({ holds }) => holds === 'array') ?? [];
  return failure.test === 0 && arrays.length === 1
    ? { message, hint, places: [{ ...arrays[0], note: "This is the board's only array." }] }
    : aboutClass(subject, 'board', message, hint);
}

function explainFields({ subject, failure: { title, comparison } }: Shown): Found {
  const [adapter, cell] = [anyAdapter(subject), subject.outlineOf('cell')];
  const cells =
    (adapter && graphAfter(subject, callsToMake(adapter, BUSY_BOARDS[0]), FIVE_BY_FIVE)?.cells) ?? [];
  const fields = distinctPointers(
    instanceVariables(cell)
      .slice(0, 1)
      .map((place) => ({ ...place, note: "Cell's fields begin here." })),
  );
  const about = (message: string, hint?: string): Found =>
    fields.length > 0 ? { message, hint, places: fields } : aboutClass(subject, 'cell', message, hint);
  const holdsThem = cells.some(({ heldIn }) => heldIn === 'array' || heldIn === 'fields');
  if (/two states/.test(title)) {
    return about("Cell's current and next state are not declared as two booleans.");
  }
  if (/both of them change/.test(title)) {
    return about('Only one field of Cell changes in a generation, so the next state may be kept elsewhere.');
  }
  const shared = staticArrayOf(cell);
  if (shared && /array of/.test(title) && !instanceVariables(cell).some(({ holds }) => holds === 'array')) {
    return {
      message: 'The only array that Cell declares is static, so no cell has one of its own.',
      places: [{ ...shared, note: 'This field is static.' }],
      status: holdsThem ? 'review' : 'fail',
    };
  }
  if (holdsThem && /array of/.test(title)) {
    const isDeclared = cells.some(({ heldIn }) => heldIn === 'array');
    return {
      ...about(
        isDeclared
          ? "Cell's neighbours are not declared as an array."
          : 'Cell holds its neighbours in separate fields, and not in an array.',
      ),
      status: 'review',
    };
  }
  if (holdsThem && /is filled/.test(title)) {
    return {
      ...about('Cell holds its neighbours in separate fields, and not in an array.'),
      status: 'review',
    };
  }
  if (/is filled/.test(title)) {
    const found = about(
      'When the constructor ends, the cells do not hold their neighbours in an array.',
      'Wire the cells once, while the board is being constructed.',
    );
    const constructor = subject.outline.functions.findLast(
      ({ owner, name }) => owner === subject.classes.board && name === 'constructor',
    );
    return constructor
      ? { ...found, places: [{ file: constructor.file, line: constructor.line, note: ONLY_METHOD }] }
      : found;
  }
  const states = /current state/.test(title) ? Number(comparison?.actual) : 2;
  const seen = Object.values(cells[0]?.fields ?? {}).filter((value) => typeof value === 'boolean').length;
  if (states < 2 && seen >= 2) {
    return { ...about("Cell's current and next state are not declared as booleans."), status: 'review' };
  }
  const hasArray = holdsThem || instanceVariables(cell).some(({ holds: kind }) => kind === 'array');
  const lacking = [
    ...['a current state', 'a next state'].slice(states),
    ...(hasArray ? [] : ['an array of neighbours']),
  ];
  const diagnosis = cell?.fields.length === 0 && cells.length === 0 ? 'not-implemented' : undefined;
  return {
    ...about(`Cell has no field for ${anyOf(lacking)}.`, 'It needs two booleans and a Cell[].'),
    diagnosis,
  };
}

function explainPosition({ subject, failure }: Shown): Found {
  const { actual = {}, expected = {} } = (failure.comparison?.values ?? {}) as Record<
    string,
    Record<string, string | undefined>
  >;
  const names = [...new Set([...Object.keys(expected), ...Object.keys(actual)])].filter(
    (name) => actual[name] !== expected[name],
  );
  if (names.length === 0) {
    return { ...aboutClass(subject, 'cell', 'What a Cell keeps could not be looked at.'), status: 'review' };
  }
  const { classes, variables } = subject.outline;
  const declarations = [
    ...(subject.outlineOf('cell')?.fields ?? []),
    ...variables,
    ...classes.flatMap(({ fields }) => fields),
  ];
  const [one, another] = [expected, actual].map((kept) =>
    (kept[names[0]] ?? 'unset').replace(new RegExp(`(?<=.{${LONGEST_VALUE}}).+`), '…'),
  );
  const places = names.flatMap((name) => declarations.find((each) => each.name === name) ?? []);
  return {
    ...aboutClass(
      subject,
      'cell',
      `Your cells can be told apart by ${allOf(names)}: on a dead board, ${names[0]} is ${one} for one cell and ${another} for another.`,
    ),
    hint: 'A Cell needs to know who its neighbours are, and never where it is. Let the board use rows and columns while it wires the cells, and keep none of that.',
    ...(places.length > 0 && {
      places: distinctPointers(
        places.map((place) => ({ ...place, note: 'This holds something that differs from place to place.' })),
      ),
    }),
  };
}

/** For each test of `rules-in-cell`, by words of its title: what a board that fails it does. */
const DECIDING: readonly [RegExp, string][] = [
  [/through its cells/, 'works out each generation without its cells'],
  [/for that cell/, "looks at a cell's neighbours for it"],
  [/several of a cell's answers/, 'puts several answers of a cell together to settle its next state'],
  [/no function/, 'hands its cells a function, which may hold the rules'],
  [/some number/, 'asks its cells whether their neighbours come to a certain number'],
  [/which cells to step/, 'chooses which cells to step by looking at their neighbours'],
  [/no new cells/, 'makes new cells in each generation'],
];

function explainDeciding({ subject, failure }: Shown): Found {
  const { cell, board } = subject.classes;
  const found = failure.comparison?.values?.actual as Partial<CellCall & Decision> | undefined;
  const command = found?.command;
  const step = subject.isGrid ? 'plan' : 'nextGeneration';
  const [
    ,
    predicate = command?.args.length
      ? 'works out a count or a state, and passes it to the cell'
      : 'chooses what to do with each cell by its neighbours',
  ] = DECIDING.find(([words]) => words.test(failure.title)) ?? [];
  const { locate, statements } = subject.work.compilation;
  const inStep = (place: Place): boolean => !METHOD_OWNERS.has(functionAt(subject.outline, place)?.name);
  const counting = locate(found?.countingLine ?? '');
  const rule = statements().find((each) => {
    const method = functionAt(subject.outline, each);
    const isBesideCount = method && each.kind !== 'loop' && counting.some((place) => isWithin(place, method));
    const compares = isBesideCount ? /(==|[<>]=?) *[2-4]\b/ : /(==|[<>]=?) *3\b/;
    return method?.owner === board && method.name !== 'constructor' && compares.test(each.text);
  });
  // A call such as setState only stores what the board has decided elsewhere.
  const places = [
    ...counting,
    ...(rule ? [rule] : locate(command?.line ?? '')),
    ...locate(found?.line ?? ''),
  ].filter(inStep);
  const steps = subject.outlineOf('board')?.methods.filter(({ name }) => name === step) ?? [];
  return {
    message: `${board} ${predicate}.`,
    hint: `${board} should only tell each cell when to decide and when to change. The counting and the rules belong in ${cell}.`,
    // No slip writes a rule into the board, though a repair may switch that rule off.
    staysLost: rule !== undefined,
    places: distinctPointers(
      places.length > 0
        ? places.map((place) => ({ ...place, note: "The board does its cells' work here." }))
        : steps.map((each) => ({ ...each, note: ONLY_METHOD })),
    ),
  };
}

function explainRepeatedCode({ subject, failure }: Shown): Found {
  const lines = failure.comparison?.values?.actual;
  const places = Array.isArray(lines) ? subject.work.compilation.locate(lines.join('\n')) : [];
  return {
    message: failure.title.startsWith(IN_DOUBT)
      ? 'The two ways of constructing make their cells on different lines, which may repeat code.'
      : 'Each way of constructing has its own copy of the code that wires the cells.',
    hint: 'Whatever the two have in common belongs in one place, which both then run.',
    // The later of two copies is the one that repeats the other.
    places: distinctPointers(
      places
        .toSorted((a, b) => b.line - a.line)
        .map((place) => ({ ...place, note: 'This does that work for one of the two ways.' })),
    ),
  };
}
