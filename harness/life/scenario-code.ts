// Writes a scenario as the body of a test that the student can paste.
import { type Board, liveCells, sizeOf } from '../../spec/life/board';
import type { Scenario } from './scenario';

/** For each line of the scenario, its code. */
export function codeOfLines({ lines }: Scenario, isGrid: boolean): string[][] {
  const counts = new Map<string, number>();
  let [slot, latest] = [0, ''];
  const boards: string[] = [];
  const numbered = (name: string): string => {
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return name + (counts.get(name) === 1 ? '' : counts.get(name));
  };
  const declare = (name: string): string => (latest = numbered(name));
  const array = (name: string, board: Board): string[] =>
    boardAsCode(`const ${declare(name)} = `, board, ';');

  return lines.map(({ call, expected }) => {
    const [operation, first, second] = call as [string, never, never];
    if (operation.startsWith('create')) boards[slot] = numbered(isGrid ? 'grid' : 'board');
    const name = boards[slot];
    const check = (): string[] =>
      expected ? boardAsCode(`expect(${latest}).to.deep.equal(`, expected, ');') : [];
    const { rows, cols } = sizeOf(expected ?? []);
    switch (operation) {
      case 'use':
        slot = first;
        return [];
      case 'create':
      case 'createAndFindCells':
        return [`const ${name} = new ${isGrid ? 'LifeGrid' : 'LifeBoard'}(${first}, ${second});`];
      case 'createFrom':
        return [...array('start', first), `const ${name} = new LifeBoard(${latest});`];
      case 'setState':
        return [...array('state', first), `${name}.setState(${latest});`];
      case 'fill':
        return liveCells(first).map(({ row, col }) => `${name}.cellAt(${row}, ${col}).toggle();`);
      case 'toggle':
      case 'die':
        return [
          isGrid
            ? `${name}.cellAt(${first}, ${second}).${operation}();`
            : `${name}.toggleState(${first}, ${second});`,
        ];
      case 'plan':
        return [`${name}.plan();`];
      case 'step':
        return isGrid ? [`${name}.plan();`, `${name}.act();`] : [`${name}.nextGeneration();`];
      case 'changeGiven':
        return [`${latest}[${first}][${second}] = !${latest}[${first}][${second}];`];
      case 'readGiven':
        return check();
      case 'getStateOver':
        return [...array('seen', first), `${name}.getState(${latest});`, ...check()];
      case 'read':
        return [
          `const ${declare('seen')} = Array.from({ length: ${rows} }, (_, r) =>`,
          `  Array.from({ length: ${cols} }, (_, c) => ${name}.cellAt(r, c).isAlive()));`,
          ...check(),
        ];
      default:
        return [
          `const ${declare('seen')} = Array.from({ length: ${rows} }, () => Array(${cols}).fill(false));`,
          `${name}.getState(${latest});`,
          ...check(),
        ];
    }
  });
}

/** Writes a board as a `boolean[][]`, a row to a line, between two pieces of code. */
function boardAsCode(before: string, board: Board, after: string): string[] {
  return [`${before}[`, ...board.map((row) => `  [${row.join(', ')}],`), `]${after}`];
}
