import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { PACKAGE_ROOT } from '../../package';

export type Tree = Record<string, string | Buffer>;

// The space and the accent are there so that every test has them in its paths.
const root = mkdtempSync(join(tmpdir(), 'lifegrade tést '));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));

/** A new folder that holds some files. A path that ends in `/` is an empty folder. */
export function folderOf(tree: Tree = {}): string {
  const folder = mkdtempSync(join(root, 'f'));
  for (const [path, content] of Object.entries(tree)) {
    mkdirSync(path.endsWith('/') ? join(folder, path) : dirname(join(folder, path)), { recursive: true });
    if (!path.endsWith('/')) writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function fileOf(name: string, content: string | Buffer): string {
  return join(folderOf({ [name]: content }), name);
}

export function zipOf(tree: Tree, modes: Record<string, number> = {}): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(tree)) {
    if (path.endsWith('/')) zip.addEmptyDirectory(path);
    else zip.addBuffer(Buffer.from(content), path, path in modes ? { mode: modes[path] } : {});
  }
  zip.end();
  return buffer(zip.outputStream);
}

export function under(prefix: string, tree: Tree): Tree {
  return Object.fromEntries(Object.entries(tree).map(([path, content]) => [prefix + path, content]));
}

export function textOf(...path: string[]): string {
  return readFileSync(join(...path), 'utf8');
}

function filesOf(folder: string, ...names: string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, textOf(PACKAGE_ROOT, folder, name)]));
}

export const BOARD = filesOf('reference/life-board', 'Cell.ts', 'LifeBoard.ts');
export const GRID = filesOf('reference/life-grid', 'LifeCell.ts', 'LifeGrid.ts');
export const BOARD_TEMPLATE = filesOf('student-template/life-board/src', 'Cell.ts', 'LifeBoard.ts');
export const GRID_TEMPLATE = filesOf('student-template/life-grid/src', 'LifeCell.ts', 'LifeGrid.ts');

/** Makes each change in the first file that has its text, and throws if none has. */
export function edited(
  files: Record<string, string>,
  ...changes: [string, string][]
): Record<string, string> {
  const result = { ...files };
  for (const [from, to] of changes) {
    const name = Object.keys(result).find((each) => result[each].includes(from));
    if (!name) throw new Error(`No file has ${from}`);
    result[name] = result[name].replace(from, () => to);
  }
  return result;
}

/** Scores 84: it loses `birth-rule` and the two whole-game criteria. */
export const HIGHLIFE_BOARD = edited(BOARD, [': count === 3;', ': count === 3 || count === 6;']);

const BOUNDED_SQUARE = /const lastRow[^]*\n {2}\}\n/;
const WRAPPED_SQUARE = `const [rows, cols] = [cells.length, cells[0].length];
  for (const down of [-1, 0, 1]) {
    for (const right of [-1, 0, 1]) {
      if (down !== 0 || right !== 0) cells[row][col].addNeighbour(cells[(row + down + rows) % rows][(col + right + cols) % cols]);
    }
  }
`;

export function onTorus(files: Record<string, string>): Record<string, string> {
  return { ...files, 'LifeBoard.ts': files['LifeBoard.ts'].replace(BOUNDED_SQUARE, WRAPPED_SQUARE) };
}

export const TORUS_GRID = edited(GRID, [
  'if (this.contains(row + down, col + right)) cell.addNeighbor(this.cellAt(row + down, col + right));',
  'const [rows, cols] = [this.cells.length, this.cells[0].length];\ncell.addNeighbor(this.cellAt((row + down + rows) % rows, (col + right + cols) % cols));',
]);

export function withPopulation(
  files: Record<string, string>,
  body = 'this.cells.flat().filter((cell) => cell.isAlive()).length',
) {
  return edited(files, [
    '  toggleState(',
    `  population(): number {\n    return ${body};\n  }\n\n  toggleState(`,
  ]);
}

export const EXAMPLE_RUBRIC = join(PACKAGE_ROOT, 'reference', 'rubrics', 'high-life', 'rubric.yaml');
