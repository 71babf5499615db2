import { boardAsCode } from '../assignment/code';
import type { Variables } from '../assignment/variables';
import { sizeOf, type Board } from '../life/board';
import type { Call } from '../observe/calls';
import type { BoardCall } from './calls';
import type { CellUse, Member } from './cell-calls';

/** A call of the driver's, as a student would write it in a test. */
export function asCode(call: Call, variables: Variables, expected?: Board): string[] {
  const made = call as readonly unknown[] as BoardCall;
  const board = variables.board('board');
  const array = (name: string, value: Board): string[] =>
    boardAsCode(`const ${variables.declare(name)} = `, value, ';');
  const check = (): string[] =>
    expected ? boardAsCode(`expect(${variables.latest}).to.deep.equal(`, expected, ');') : [];
  const getState = (): string[] => [`${board}.getState(${variables.latest});`, ...check()];
  switch (made[0]) {
    case 'create':
      return [`const ${board} = new LifeBoard(${made[1]}, ${made[2]});`];
    case 'createFrom':
      return [...array('start', made[1]), `const ${board} = new LifeBoard(${variables.latest});`];
    case 'setState':
      return [...array('state', made[1]), `${board}.setState(${variables.latest});`];
    case 'toggle':
      return [`${board}.toggleState(${made[1]}, ${made[2]});`];
    case 'step':
      return [`${board}.nextGeneration();`];
    case 'getStateOver':
      return [...array('seen', made[1]), ...getState()];
    case 'useCell':
      return cellAsCode(made[1], made[2], expected?.[0][0]);
    case 'readGiven':
      return check();
    case 'flipGiven':
      return [`${variables.latest}.forEach((row) => row.forEach((alive, c) => (row[c] = !alive)));`];
    default: {
      if (!expected) return [];
      const { rows, cols } = sizeOf(expected);
      return [
        `const ${variables.declare('seen')} = Array.from({ length: ${rows} }, () => Array(${cols}).fill(false));`,
        ...getState(),
      ];
    }
  }
}

function cellAsCode(
  { make, set, read, link, step, inverted, next }: CellUse,
  marks: string,
  lives?: boolean,
): string[] {
  const using = ({ name, kind }: Member, args = ''): string =>
    kind === 'method' ? `cell.${name}(${args})` : `cell.${name}${args && ` = ${args}`}`;
  const state = inverted[0] ? '!alive' : 'alive';
  const given = { boolean: set ? String(inverted[0]) : state, number: '0', objects: 'around' } as Record<
    string,
    string
  >;
  const linking = link?.takes.includes('object')
    ? `neighbours.forEach((other, slot) => ${using(link, link.takes.map((kind) => (kind === 'object' ? 'other' : 'slot')).join(', '))});`
    : link && `${using(link, link.takes[0] === 'rest' ? '...neighbours' : 'neighbours')};`;
  const steps = step.reduce<string[]>(
    (lines, each) =>
      each.takes.length > 0 ? lines.with(-1, using(each, lines.at(-1))) : [...lines, using(each)],
    [],
  );
  return [
    "// This needs, at the top of the file: import { Cell } from '../src/Cell';",
    `function cellThatIs(alive: boolean${make.includes('objects') ? ', around: Cell[] = []' : ''}): Cell {`,
    `  const cell = new Cell(${make.map((kind) => given[kind] ?? 'undefined').join(', ')});`,
    ...(set ? [set.takes.length > 0 ? `  ${using(set, state)};` : `  if (alive) ${using(set)};`] : []),
    '  return cell;',
    '}',
    `const neighbours = [${[...marks]
      .toSpliced(4, 1)
      .map((mark) => mark === 'O')
      .join(', ')}].map((alive) => cellThatIs(alive));`,
    `const cell = cellThatIs(${marks[4] === 'O'}${link ? '' : ', neighbours'});`,
    ...(linking ? [linking] : []),
    ...steps.map((line) => `${line};`),
    `expect(${next ? `cell['${next}']` : using(read)}).to.equal(${lives !== inverted[1]});`,
  ];
}
