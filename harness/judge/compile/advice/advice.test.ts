import { expect } from 'chai';
import { builtInRubric } from '../../../built-ins';
import { BOARD, edited } from '../../../dev/testing/files';
import { compile } from '../compile';
import { repaired } from './advice';

/** A right line, a beginner's form of it, and words of the advice. */
const HABITS: [string, string, RegExp][] = [
  ['for (const neighbour of', 'for (Cell neighbour :', /for-each loop/],
  ['isAlive(): boolean {', 'public boolean isAlive() {', /return type first/],
  ['setAlive(alive: boolean)', 'setAlive(boolean alive)', /parameter is declared as in Java/],
  ['countLiveNeighbours(): number', 'countLiveNeighbours(): int', /int is not one of TypeScript's types/],
  ['Cell[] = [];', 'Cell[] = new ArrayList<Cell>();', /Java's lists/],
  ['neighbours.push(', 'neighbours.add(', /An array has no add\(\)/],
  ['this.alive = this.aliveNext', 'this.alive = aliveNext', /whose member it is/],
  ['neighbours.push(', 'neighbours.Add(', /An array has no Add\(\)/],
  ['neighbours.push(', 'neighbours.append(', /An array has no append\(\)/],
  ['this.alive = this.aliveNext', 'self.alive = this.aliveNext', /'self' is Python's/],
  ['alive = false', 'alive = False', /small letters/],
  ['if (neighbour.isAlive())', 'if (neighbour and neighbour.isAlive())', /'and' is Python's/],
  ['for (const neighbour of', 'for (const neighbour in', /goes through an array's indexes/],
  ['isAlive(): boolean {', 'isAlive(): Boolean {', /own types have no capital/],
  ['let count', 'const count', /declared with let/],
  ["'./Cell'", "'Cell'", /begins with \.\//],
  ['() => new Cell()', '() => Cell()', /made with new/],
  ['if (neighbour.isAlive())', 'if (neighbour.isAlive()', /each \( and \[/],
  ['if (neighbour.isAlive())', 'if (neighbour.isAlive)', /called with brackets/],
  ['if (neighbour.isAlive())', 'if (neighbour.isAlive === true)', /called with brackets/],
  ['Cell[] = [];', 'Array<Cell>;', /holds undefined until/],
  ['Cell[] = [];', 'Cell[];', /holds undefined until/],
  ['() => new Cell()', '() -> new Cell()', /Java's arrow/],
  ['act(): void {', 'function act(): void {', /not used directly inside a class/],
  ['import { Cell }', 'import type { Cell }', /import type is for interfaces/],
  ['return this.alive;', 'this.alive;', /only with return/],
  ['return count;', '', /only with return/],
  [
    '    return count;',
    '<<<<<<< HEAD\n    return count;\n=======\n    return 0;\n>>>>>>> main',
    /Git has left this mark/,
  ],
  ['return this.alive;', 'return\n      this.alive;', /same line as return/],
  [
    'this.alive = this.aliveNext',
    '[1].forEach(function (n) { this.alive = this.aliveNext; })',
    /arrow function keeps/,
  ],
  ['    return count;', '    give back how many are alive\n    return count;', /note in words/],
  ["=== 'number'", "=== 'int'", /typeof never gives 'int'/],
  ['this.cells[r][c]', 'this.cells[r, c]', /two indexes/],
  ['neighbours.push(neighbour)', 'neighbours.push(Cell)', /made with new/],
  ['let count = 0;', 'let count = 0; const pairs = [[0, 1], [1, 1];', /each \( and \[/],
  ['r <= lastRow', 'r =< lastRow', /equals sign comes second/],
  ['import { Cell }', '```ts\nimport { Cell }', /marks code in a chat/],
  ['    return count;', '    # all done\n    return count;', /comment as Python writes it/],
  [
    '    return count;',
    '    if (count < 0) {} else (count > 8) {}\n    return count;',
    /else takes no condition/,
  ],
  ['neighbours: Cell[] = [];', 'neighbours: Cell[] = Cell[];', /A type stands here/],
  ['    return count;', '    /* all done\n    return count;', /never closed/],
  ["import { Cell } from './Cell';", "const { Cell } = require('./Cell');", /does not import the class Cell/],
  ['import { Cell }', 'import * as Cell', /does not import the class Cell/],
  [
    '  toggleState(',
    "  setState(): void {\n    throw new Error('Not implemented');\n  }\n  toggleState(",
    /setState is written twice/,
  ],
  ['class LifeBoard', 'class LifeBoard extends Cell', /does not make that call/],
  ['  isAlive(): boolean {', '  constructor(): void {}\n  isAlive(): boolean {', /no return type/],
  [
    'private countLiveNeighbours',
    'private static countLiveNeighbours',
    /is static, and is called on an object/,
  ],
  ['let count = 0;', 'count = 0;', /has not been declared/],
  ['act(): void {', 'act(self): void {', /takes self/],
  ['let count = 0;', 'let count = 0; const pairs = [(0, 1), (1, 1)];', /Python's tuples/],
  ['Array.from({ length: cols }, () => new Cell())', '([new Cell()] * cols)', /multiplies a list/],
  ['r <= lastRow', 'r ≤ lastRow', /The character ≤/],
  ['act(): void {', 'act(): void', /A { is missing/],
  ['    return count;', '    }\n    return count;', /a } too many/],
];

describe("advice on a beginner's compile errors", () => {
  for (const [right, wrong, words] of HABITS) {
    it(`explains ${JSON.stringify(wrong)}, and can be followed`, () => {
      const files = Object.entries(edited(BOARD, [right, wrong])).map(([name, text]) => ({
        name,
        path: name,
        text,
      }));
      const { advice } = compile(builtInRubric('life-board').assignment, files);
      expect(`${advice[0]?.message} ${advice[0]?.hint}`).to.match(words);
      expect(compile(builtInRubric('life-board').assignment, repaired(files, advice)).problems).to.deep.equal(
        [],
      );
    });
  }

  it('gives the line of the assignment for a constant that shares its declaration', () => {
    const text = 'const [a, b] = [1, 2];\nb++;\nexport class Cell {}';
    const { advice } = compile(builtInRubric('life-board').assignment, [
      { name: 'Cell.ts', path: 'Cell.ts', text },
    ]);
    expect(advice[0]).to.include({ line: 2, message: 'b is a constant, and line 2 gives it another value.' });
  });
});
