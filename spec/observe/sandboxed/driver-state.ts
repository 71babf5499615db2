import type { Class, Realm } from './realm';

/** One thing that the spec can ask of a submission. Its answer must be plain data. */
export type Operation = (driver: DriverState, ...args: never[]) => unknown;

/** What an assignment's `driver.ts` exports as `operations`. */
export type Operations = Readonly<Record<string, Operation>> & {
  step(driver: DriverState): void;
  toggle(driver: DriverState, row: number, col: number): void;
};

/** What the template's stubs throw, and what an editor's do. */
export const STUB_MESSAGE = /not (yet )?implemented/i;

/** The student has no such class or method. */
export class Missing {
  constructor(readonly name: string) {}
}

/** The driver makes the spec's calls inside the sandbox. Here it keeps the student's objects during one run. */
export class DriverState {
  /** Which of several boards the calls go to. */
  slot = 0;
  /** The array that the student's code was last given. */
  given: boolean[][] = [];
  private readonly boards: object[] = [];
  private knownCellClasses?: Class[];

  constructor(
    readonly realm: Realm,
    readonly operations: Operations,
    readonly classes: { readonly cell: string; readonly board: string },
  ) {}

  get board(): object {
    return this.boards[this.slot];
  }

  set board(board: object) {
    this.boards[this.slot] = board;
  }

  make(which: 'cell' | 'board', ...args: unknown[]): object {
    const [Made] = this.realm.classesNamed(this.classes[which]);
    if (!Made) throw new Missing(this.classes[which]);
    return new Made(...args);
  }

  call(target: unknown, name: string, ...args: unknown[]): unknown {
    const method = (target as Record<string, unknown>)[name];
    if (typeof method !== 'function') throw new Missing(name);
    return Reflect.apply(method, target, args);
  }

  get cellClasses(): Class[] {
    return (this.knownCellClasses ??= this.realm.classesNamed(this.classes.cell));
  }

  isCell(value: unknown): value is object {
    if (typeof value !== 'object') return false;
    const classes = this.cellClasses;
    for (let index = 0; index < classes.length; index++) if (value instanceof classes[index]) return true;
    return false;
  }
}
