import { boardAsCode } from '../assignment/code';
import type { Variables } from '../assignment/variables';
import { sizeOf, type Board } from '../life/board';
import type { Call } from '../observe/calls';
import type { BoardCall } from './calls';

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
