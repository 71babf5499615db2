import { expect } from 'chai';
import fc from 'fast-check';
import { expectRulesInCell } from '../checks/delegation';
import { recordGenerations, type Recording } from '../checks/dialogues';
import { answerTo } from '../checks/player';
import { instanceVariables, outlineOf } from '../checks/privacy';
import type { Anatomy } from '../driver/anatomy';
import type { Belongings } from '../driver/belongings';
import type { Construction } from '../driver/recorder';
import type { Exam } from '../exam';
import { area, blank, sizeOf, type Board, type Size } from '../life/board';
import { fixedBoards, STUDY } from '../life/generators';
import { listOf } from '../life/words';
import { once } from '../once';
import { counterexample } from '../property';
import { isWithin, samePlace, type Call, type Place } from '../subject';
import { blocked, fail, review } from '../verdict';
import { anatomyAfter, bySize, byState, layoutOf, MAKERS, obstacleOf, playerOf } from './access';
import { scenarioOf } from './calls';

/** The design is judged on any board that can be made, whether or not it behaves. */
const setUpOf = once((exam: Exam): ((start: Board) => Call[]) | undefined => {
  const justSize = (start: Board): Call[] => [bySize(sizeOf(start))];
  const ways = [playerOf(exam)?.setUp, ...MAKERS.map(({ setUp }) => setUp), justSize];
  const [pattern] = fixedBoards(STUDY, 1);
  return ways.find((setUp) => setUp && anatomyAfter(exam, setUp(pattern), STUDY));
});

function builtBoard(exam: Exam): Anatomy | undefined {
  const setUp = setUpOf(exam);
  return setUp && anatomyAfter(exam, setUp(blank(STUDY)), STUDY);
}

/** Blocks a criterion that needs a board with cells in it, until there is one. */
function requireCells(exam: Exam): (start: Board) => Call[] {
  const setUp = setUpOf(exam);
  if (setUp && builtBoard(exam)?.cells.length) return setUp;
  return blocked(exam.lost('cell-grid') ? 'cell-grid' : obstacleOf(exam), {
    message: 'Your board has no cells yet.',
  });
}

const generationsOf = once((exam: Exam): Recording[] => {
  const setUp = setUpOf(exam);
  return setUp ? recordGenerations(exam, setUp) : [];
});

function placeOf(exam: Exam, which: 'cell' | 'board'): Place[] {
  const outline = outlineOf(exam, which);
  return outline ? [{ file: outline.file, line: outline.line }] : [];
}

export function expectCellGrid(exam: Exam): void {
  const anatomy = builtBoard(exam);
  // Cells that never show the pattern and are never used are no board, though they stand in a grid.
  const isDecoy =
    playerOf(exam) &&
    !layoutOf(exam) &&
    !cellsDiffer(exam) &&
    generationsOf(exam).every(({ exchanges }) => exchanges.length === 0);
  if (anatomy?.grid && !isDecoy) return;
  const message = anatomy?.grid
    ? 'Your board has an array of Cells, but keeps its pattern somewhere else.'
    : 'Your board is not a two-dimensional array of Cell.';
  const finding = {
    message,
    hint: 'The assignment asks for a private Cell[][], with one Cell in each place.',
    places: placeOf(exam, 'board'),
  };
  // Only a board that works can be said to be built some other way. One that does not may be half written.
  if (playerOf(exam)) fail(finding);
  if (['size-constructor', 'state-constructor', 'get-state'].some((id) => exam.lost(id)))
    blocked(obstacleOf(exam), finding);
  review(finding);
}

function cellsDiffer(exam: Exam): boolean {
  const [pattern] = fixedBoards(STUDY, 1);
  const setUp = setUpOf(exam) as (start: Board) => Call[];
  const kept = (start: Board): string =>
    JSON.stringify(answerTo(exam, scenarioOf(start, setUp(start)), ['belongings']));
  return kept(pattern) !== kept(blank(STUDY));
}

export function expectCellFields(exam: Exam): void {
  const declared = instanceVariables(outlineOf(exam, 'cell'));
  const cells = builtBoard(exam)?.cells ?? [];
  const places = placeOf(exam, 'cell');
  const states = new Set([
    ...declared.filter(({ holds }) => holds === 'boolean').map(({ name }) => name),
    ...cells.flatMap(({ fields }) => Object.keys(fields).filter((name) => typeof fields[name] === 'boolean')),
  ]);
  const exchanges = generationsOf(exam).flatMap((generation) => generation.exchanges);
  const changing = new Set(exchanges.flatMap(({ changed }) => changed));
  const held = new Set(cells.map(({ heldIn }) => heldIn));
  const arrays = declared.filter(({ holds }) => holds === 'array');
  const mayHoldStates = changing.size >= 2 || (arrays.length >= 2 && states.size === 0);

  const lacks = [
    ...(mayHoldStates ? [] : ['a current state', 'a next state'].slice(states.size)),
    ...(arrays.length > 0 || held.has('array') || held.has('fields') ? [] : ['an array of neighbours']),
  ];
  if (lacks.length > 0) {
    fail({
      diagnosis:
        outlineOf(exam, 'cell')?.fields.length === 0 && cells.length === 0 ? 'not-implemented' : undefined,
      message: `Cell has no field for ${listOf(lacks, 'or')}.`,
      hint: 'It needs two booleans and a Cell[]. A Cell can be run only through a board, so until LifeBoard works, its fields are all that can be checked.',
      places,
    });
  }
  if (cells.length > 0 && !held.has('array')) {
    if (held.has('fields'))
      review({ message: 'Cell holds its neighbours in separate fields, and not in an array.', places });
    const finding = {
      message: 'When the constructor ends, the cells do not hold their neighbours in an array.',
      hint: 'Wire the cells once, while the board is being constructed.',
      places,
    };
    if (exam.verdict('edge-neighbours')?.status === 'fail' && !held.has('collection'))
      blocked('edge-neighbours', finding);
    fail(finding);
  }
  if (states.size < 2) review({ message: "Cell's current and next state are not two booleans.", places });
  if (
    changing.size === 1 &&
    exam.verdict('simultaneous-update')?.status === 'pass' &&
    !exam.lost('rules-in-cell')
  ) {
    review({
      message: 'Only one field of Cell changes in a generation, so the next state may be kept elsewhere.',
      places,
    });
  }
}

/** The smallest board with two cells of each kind: corner, edge and inner. */
const FIRST_SIZE = { rows: 3, cols: 4 };

/** On a dead board, cells with as many neighbours must be alike in all but those neighbours. */
export function expectNoPosition(exam: Exam): void {
  const setUp = requireCells(exam);
  const stepIsRight = !exam.lost('edge-neighbours') && !exam.lost('simultaneous-update');
  const telltalesOn = (size: Size): Telltale[] => {
    const dead = blank(size);
    const look = (calls: readonly Call[]): Belongings[] | undefined =>
      answerTo(exam, scenarioOf(dead, [['record'], ...calls]), ['belongings']);
    const made = (stepIsRight && look([...setUp(dead), ['step']])) || look(setUp(dead));
    if (!made && size === FIRST_SIZE)
      review({ message: 'What a Cell keeps could not be looked at.', places: placeOf(exam, 'cell') });
    return [made, look([bySize(size)])].flatMap((cells) => telltales(cells ?? []));
  };
  const side = fc.integer({ min: 2, max: 3 });
  const size = counterexample(
    exam,
    {
      examples: [FIRST_SIZE],
      random: fc.record({ rows: fc.constant(2), cols: side }),
      simplify: ({ rows, cols }) => (rows > 2 && cols > 2 ? [{ rows: rows - 1, cols: cols - 1 }] : []),
    },
    (each) => expect(telltalesOn(each)).to.have.lengthOf(0),
  );
  if (!size) return;
  const found = telltalesOn(size);
  const names = [...new Set(found.map(({ name }) => name))];
  const { classes, variables } = exam.subject.outline;
  const declarations = [
    ...(outlineOf(exam, 'cell')?.fields ?? []),
    ...variables,
    ...classes.flatMap(({ fields }) => fields),
  ];
  fail({
    message: `A cell can be told from the others by ${listOf(names, 'and')}: on a dead board, ${found[0].name} is ${found[0].values.map((value) => (value.length > 60 ? `${value.slice(0, 60)}…` : value)).join(' for one cell and ')} for another.`,
    hint: 'A Cell needs to know who its neighbours are, and never where it is. Let the board use rows and columns while it wires the cells, and keep none of that.',
    places: names
      .flatMap((name) => declarations.find((each) => each.name === name) ?? [])
      .map(({ file, line }) => ({ file, line })),
  });
}

interface Telltale {
  readonly name: string;
  readonly values: readonly string[];
}

function telltales(cells: readonly Belongings[]): Telltale[] {
  const holdsNeighbours = new Set(cells.flatMap(({ amongNeighbours }) => Object.keys(amongNeighbours)));
  return [...new Set(cells.map(({ company }) => company))].flatMap((company) => {
    const alike = cells.filter((cell) => cell.company === company);
    const differing = (part: 'kept' | 'amongNeighbours'): Telltale[] =>
      [...new Set(alike.flatMap((cell) => Object.keys(cell[part])))]
        .filter((name) => part === 'amongNeighbours' || !holdsNeighbours.has(name))
        .map((name) => ({
          name,
          values: [...new Set(alike.map((cell) => cell[part][name] ?? 'unset'))].slice(0, 2),
        }))
        .filter(({ values }) => values.length > 1);
    // Where there are no gaps, whatever is kept along with the neighbours must be alike too.
    return [...differing('kept'), ...(company === '8 of 8' ? differing('amongNeighbours') : [])];
  });
}

export function expectBoardToDelegate(exam: Exam): void {
  if (!builtBoard(exam)?.cells.length && playerOf(exam) && !exam.lost('simultaneous-update')) {
    fail({
      message: 'LifeBoard works out each generation without any cells.',
      places: placeOf(exam, 'board'),
    });
  }
  requireCells(exam);
  expectRulesInCell(exam, generationsOf(exam));
}

/** Follows both constructors as they run, to see whether the same lines make and wire the cells. */
export function expectSharedConstruction(exam: Exam): void {
  requireCells(exam);
  const size = { rows: 3, cols: 3 };
  const [sized, stated] = [bySize(size), byState(blank(size))].map((call, index) => {
    const construction = answerTo<Construction>(exam, scenarioOf(blank(size), []), ['construction', call]);
    const criterion = index === 0 ? 'size-constructor' : 'state-constructor';
    return construction ?? blocked(criterion, { message: 'One of the constructors does not finish.' });
  });
  const repeated = (part: keyof Construction): Place[] => {
    const [first, second] = [sized, stated].map((construction) => {
      const places = construction[part].flatMap((stack) => exam.subject.locate(stack).slice(0, 1));
      // A line that runs once is a call of shared code, and no loop over the cells.
      return places.filter(
        (place) => places.filter((other) => samePlace(place, other)).length >= area(size) / 3,
      );
    });
    const apart =
      first.length > 0 &&
      second.length > 0 &&
      !first.some((place) => second.some((other) => samePlace(place, other)));
    return apart ? [first[0], second[0]] : [];
  };
  const hint = 'Move what the two have in common into one method, and call it from both.';
  const [wires, builds] = [repeated('wires'), repeated('builds')];
  if (wires.length > 0)
    fail({
      message: 'Each way of constructing has its own copy of the code that wires the cells.',
      hint,
      places: wires,
    });
  const inLoop = (place: Place): boolean => exam.subject.outline.loops.some((loop) => isWithin(place, loop));
  if (builds.length > 0 && builds.every(inLoop)) {
    review({
      message: 'Each way of constructing has its own loops to make the cells.',
      hint,
      places: builds,
    });
  }
}
