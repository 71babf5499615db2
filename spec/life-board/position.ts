import { expect } from 'chai';
import fc from 'fast-check';
import { answerTo } from '../checks/player';
import { outlineOf } from '../checks/privacy';
import type { Belongings } from '../driver/belongings';
import type { Exam } from '../exam';
import { blank, type Size } from '../life/board';
import { listOf } from '../life/words';
import { counterexample } from '../property';
import { type Call } from '../subject';
import { fail, review } from '../verdict';
import { bySize } from './access';
import { scenarioOf } from './calls';
import { requireCells, placeOf } from './built-board';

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
