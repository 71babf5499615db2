// Runs in the sandbox: drives a Cell that has no board, by members that the student has named.
import type { MethodOutline, ValueKind } from '../observe/outline';
import type { DriverState } from '../observe/sandboxed/driver-state';
import { readingOf, type Reading } from '../observe/sandboxed/reading';

export type Member = Pick<MethodOutline, 'name' | 'kind' | 'takes'>;

/** One guess at how the student's Cell is meant to be used. */
export interface CellUse {
  /** The constructor's parameters. */
  readonly make: readonly ValueKind[];
  /** Makes a new cell alive. Without it, the constructor's argument does. */
  readonly set?: Member;
  readonly read: Member;
  /** Whether `true` stands for dead: in what the cell is given, and in what it answers. */
  readonly inverted: readonly [given: boolean, answered: boolean];
  /** Gives a cell one neighbour, or all of them. Without it, the constructor's argument does. */
  readonly link?: Member;
  /** Are called in order. One that takes a value is given the result of the one before. */
  readonly step: readonly Member[];
  /** The field that holds the next state, for a cell that does not take that state yet. */
  readonly next?: string;
}

function invoke(driver: DriverState, cell: object, { name, kind }: Member, args: unknown[]): unknown {
  if (kind === 'method') return driver.call(cell, name, ...args);
  return kind === 'getter' ? Reflect.get(cell, name) : Reflect.set(cell, name, args[0]);
}

function makeCell(
  driver: DriverState,
  { make, set, inverted }: CellUse,
  alive: boolean,
  around: object[] = [],
): object {
  const given = {
    boolean: (alive && !set) !== inverted[0],
    number: 0,
    objects: driver.realm.arrayOf(around),
  } as Record<ValueKind, unknown>;
  const cell = driver.make('cell', ...make.map((kind) => given[kind]));
  if (set && (alive || set.takes.length > 0)) {
    invoke(
      driver,
      cell,
      set,
      set.takes.map(() => alive !== inverted[0]),
    );
  }
  return cell;
}

/** @param marks Nine of `O` and `.`, of which the fifth is the cell's own. */
function stepCell(driver: DriverState, use: CellUse, marks: string, generations: number): boolean {
  const { link, step, read } = use;
  const around = [0, 1, 2, 3, 5, 6, 7, 8].map((mark) => makeCell(driver, use, marks[mark] === 'O'));
  const cell = makeCell(driver, use, marks[4] === 'O', link ? [] : around);
  if (link?.takes.includes('object')) {
    around.forEach((other, slot) =>
      invoke(
        driver,
        cell,
        link,
        link.takes.map((kind) => (kind === 'object' ? other : slot)),
      ),
    );
  } else if (link) {
    invoke(driver, cell, link, link.takes[0] === 'rest' ? around : [driver.realm.arrayOf(around)]);
  }
  for (let generation = 0; generation < generations; generation++) {
    step.reduce<unknown>(
      (result, member) =>
        invoke(
          driver,
          cell,
          member,
          member.takes.map(() => result),
        ),
      undefined,
    );
  }
  const next = driver.realm.fieldsOf(cell).find(({ key }) => key === use.next);
  return Boolean(next ? next.value : invoke(driver, cell, read, [])) !== use.inverted[1];
}

export const cellCalls = {
  useCell: (driver: DriverState, use: CellUse, marks: string, generations: number): Reading =>
    readingOf([[stepCell(driver, use, marks, generations)]]),

  useCellOnEach: (
    driver: DriverState,
    use: CellUse,
    neighbourhoods: readonly string[],
    generations: number,
  ): boolean[] => neighbourhoods.map((marks) => stepCell(driver, use, marks, generations)),
};
