import { boardAsCode } from '../assignment/code';
import type { Variables } from '../assignment/variables';
import { positions, sizeOf, type Board } from '../life/board';
import type { Call } from '../observe/calls';
import type { GridCall } from './calls';

/** A call of the driver's, as a student would write it in a test. */
export function asCode(call: Call, variables: Variables, expected?: Board): string[] {
  const made = call as readonly unknown[] as GridCall;
  const name = variables.board('grid');
  switch (made[0]) {
    case 'create':
      return [`const ${name} = new LifeGrid(${made[1]}, ${made[2]});`];
    case 'fill':
      return positions(sizeOf(made[1]))
        .filter(({ row, col }) => made[1][row][col])
        .map(({ row, col }) => `${name}.cellAt(${row}, ${col}).toggle();`);
    case 'toggle':
    case 'die':
      return [`${name}.cellAt(${made[1]}, ${made[2]}).${made[0]}();`];
    case 'plan':
      return [`${name}.plan();`];
    case 'step':
      return [`${name}.plan();`, `${name}.act();`];
    case 'read': {
      const [rows, cols] = [made[1], made[2]].map((length) => `Array.from({ length: ${length} }`);
      const seen = variables.declare('seen');
      const read = [
        `const ${seen} = ${rows}, (_, r) =>`,
        `  ${cols}, (_, c) => ${name}.cellAt(r, c).isAlive()));`,
      ];
      return [...read, ...(expected ? boardAsCode(`expect(${seen}).to.deep.equal(`, expected, ');') : [])];
    }
    case 'createCell':
      return ['const cell = new LifeCell();'];
    case 'setCell':
      return made[1] ? ['cell.toggle();'] : [];
    case 'addNeighbours':
      return [
        `const neighbours = [${made[1].join(', ')}].map((alive) => {`,
        '  const neighbour = new LifeCell();',
        '  if (alive) neighbour.toggle();',
        '  cell.addNeighbor(neighbour);',
        '  return neighbour;',
        '});',
      ];
    case 'callCell':
      return [`cell.${made[1]}();`];
    case 'readCells':
      if (!expected) return [];
      return made[1] === 1
        ? [`expect(cell.isAlive()).to.equal(${expected[0][0]});`]
        : [
            `expect([cell, ...neighbours].map((each) => each.isAlive())).to.deep.equal([${expected[0].join(', ')}]);`,
          ];
    default:
      return [];
  }
}
