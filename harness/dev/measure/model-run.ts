// Tells whether one of our own examples behaves as the assignment says. It shares no code with the spec or the
// sandbox, so that it can label submissions for them. It is no sandbox: never give it a student's work.
import { createContext, runInContext } from 'node:vm';
import ts from 'typescript';
import type { Submission } from '../../files/submission';

const LONGEST_RUN_MILLISECONDS = 1500;

type State = boolean[][];
type AnyObject = Record<string, (...args: unknown[]) => unknown>;
type AnyClass = new (...args: unknown[]) => AnyObject;

/** Is run as text inside the context, where the time limit holds, so it may use nothing from outside itself. */
function exercise(classes: Record<string, AnyClass | undefined>): void {
  let seed = 7;
  const random = (below: number): number => (seed = (seed * 48271) % 2147483647) % below;
  const table = <T>(rows: number, cols: number, at: (r: number, c: number) => T): T[][] =>
    Array.from({ length: rows }, (_, r) => Array.from({ length: cols }, (_cell, c) => at(r, c)));
  const same = (a: unknown, b: unknown): void => {
    if (JSON.stringify(a) !== JSON.stringify(b)) throw new Error('differs');
  };
  const around = <T>(cells: T[][], r: number, c: number): T[] =>
    [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].flatMap((right) => (down || right ? (cells[r + down]?.[c + right] ?? []) : [])),
    );
  const lives = (alive: boolean, count: number): boolean => count === 3 || (alive && count === 2);
  const next = (state: State): State =>
    state.map((row, r) => row.map((alive, c) => lives(alive, around(state, r, c).filter(Boolean).length)));
  const { LifeBoard, LifeGrid, LifeCell } = classes;

  function playBoard(Board: AnyClass, rows: number, cols: number, pattern: () => State): void {
    let state = random(2) ? pattern() : table(rows, cols, () => false);
    const given = state.map((row) => [...row]);
    const board = state.flat().includes(true) ? new Board(given) : new Board(cols, rows);
    same(given, state);
    for (let move = 0; move < 10; move++) {
      const seen = state.map((row) => row.map((alive) => !alive));
      board.getState(seen);
      same(seen, state);
      const [kind, r, c] = [random(4), random(rows), random(cols)];
      if (kind === 0) board.setState((state = pattern()).map((row) => [...row]));
      else if (kind === 1) board.toggleState(r, c);
      else board.nextGeneration();
      if (kind === 1) state[r][c] = !state[r][c];
      if (kind > 1) state = next(state);
    }
  }

  function playGrid(Grid: AnyClass, Cell: AnyClass, rows: number, cols: number, pattern: () => State): void {
    const grid = new Grid(rows, cols);
    const cells = table(rows, cols, (r, c) => grid.cellAt(r, c) as AnyObject);
    const shows = (expected: State): void =>
      same(
        table(rows, cols, (r, c) => (grid.cellAt(r, c) as AnyObject).isAlive()),
        expected,
      );
    let state = table(rows, cols, () => false);
    same(cells.flat().every((cell) => cell instanceof Cell) && new Set(cells.flat()).size, rows * cols);
    for (let move = 0; move < 10; move++) {
      shows(state);
      const [kind, picked] = [move === 0 ? 0 : random(5), pattern()];
      if (kind < 2) {
        picked.forEach((row, r) =>
          row.forEach((is, c) => is && cells[r][c][kind === 0 ? 'toggle' : 'die']()),
        );
        state = state.map((row, r) => row.map((alive, c) => (picked[r][c] ? kind === 0 && !alive : alive)));
        continue;
      }
      for (let plans = kind === 2 ? 2 : 1; plans > 0; plans--) grid.plan();
      shows(state);
      grid.act();
      state = next(state);
    }
  }

  for (let round = 0; round < 400; round++) {
    const [rows, cols] = [0, 1].map(() => 1 + random(round % 20 === 19 ? 14 : 6));
    const density = 20 + random(70);
    const pattern = (): State => table(rows, cols, () => random(100) < density);
    if (LifeBoard) playBoard(LifeBoard, rows, cols, pattern);
    else playGrid(LifeGrid as AnyClass, LifeCell as AnyClass, rows, cols, pattern);
  }
}

export function behavesRightly({ files, assignment }: Submission): boolean {
  const modules = files.map(({ name, text }) => {
    const code = ts.transpile(text, { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 });
    return `${JSON.stringify(name.replace(/\.ts$/, ''))}(exports, require) {${code}\n}`;
  });
  const entries = assignment === 'life-board' ? ['LifeBoard'] : ['LifeCell', 'LifeGrid'];
  const script = `const modules = { ${modules.join()} }, loaded = {};
    const require = (path, name = path.replace(/^\\.\\/|\\.[jt]s$/g, '')) => loaded[name] ?? (modules[name]?.((loaded[name] = {}), require), loaded[name]);
    (${String(exercise)})(Object.assign({}, ...${JSON.stringify(entries)}.map((name) => require(name))));`;
  const silent = new Proxy({}, { get: () => () => undefined });
  try {
    runInContext(script, createContext({ console: silent, structuredClone }), {
      timeout: LONGEST_RUN_MILLISECONDS,
    });
    return true;
  } catch {
    return false;
  }
}
