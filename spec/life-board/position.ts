import { expect } from 'chai';
import fc from 'fast-check';
import { outlineOf } from '../checks/privacy';
import type { Belongings } from '../driver/belongings';
import type { Exam } from '../exam';
import { area, blank, type Size } from '../life/board';
import { counterexample } from '../property';
import { lastAnswer } from '../scenario';
import type { Call } from '../subject';
import { fail, review, type Finding } from '../verdict';
import { allOf } from '../words';
import { placeOf, requireCells } from './built-board';
import { bySize } from './makers';

/** The smallest board with two cells of each kind: corner, edge and inner. */
const FIRST_SIZE = { rows: 3, cols: 4 };

/** On a dead board, cells with as many neighbours must be alike in all but those neighbours. */
export function expectNoPosition(exam: Exam): void {
  const setUp = requireCells(exam);
  const stepIsRight = !exam.lost('edge-neighbours') && !exam.lost('simultaneous-update');
  const telltalesOn = (size: Size): Telltale[] => {
    const dead = blank(size);
    const look = (calls: readonly Call[]): Belongings[] | undefined =>
      lastAnswer(exam, [['record'], ...calls, ['belongings']], area(size));
    const made = (stepIsRight && look([...setUp(dead), ['step']])) || look(setUp(dead));
    if (!made && size === FIRST_SIZE) {
      review({ message: 'What a Cell keeps could not be looked at.', places: placeOf(exam, 'cell') });
    }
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
  fail(findingFor(exam, telltalesOn(size)));
}

const LONGEST_VALUE = 60;

function findingFor(exam: Exam, found: readonly Telltale[]): Finding {
  const names = [...new Set(found.map(({ name }) => name))];
  const { classes, variables } = exam.subject.outline;
  const declarations = [
    ...(outlineOf(exam, 'cell')?.fields ?? []),
    ...variables,
    ...classes.flatMap(({ fields }) => fields),
  ];
  const [one, another] = found[0].values.map((value) =>
    value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value,
  );
  return {
    message: `A cell can be told from the others by ${allOf(names)}: on a dead board, ${names[0]} is ${one} for one cell and ${another} for another.`,
    hint: 'A Cell needs to know who its neighbours are, and never where it is. Let the board use rows and columns while it wires the cells, and keep none of that.',
    places: names.flatMap((name) => declarations.find((each) => each.name === name) ?? []),
  };
}

/** A field or a variable, with two values that it has for cells that should be alike. */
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
