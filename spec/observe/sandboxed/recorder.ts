import { once } from '../../once';
import type { DriverState } from './driver-state';

/** One use of a cell: a call, or a read or write of a field. */
export interface Use {
  /** Null for a static method. */
  readonly cell: object | null;
  readonly member: string;
  readonly args: readonly unknown[];
  /** Whether a cell made it, and not the board. */
  readonly nested: boolean;
  /** Whether the board made it in a method that a cell had called. */
  readonly forCell: boolean;
}

/** Is called in place of a use. It must call `proceed` and give back the result. */
export type Listener = (use: Use, proceed: () => unknown) => unknown;

type Method = (...args: unknown[]) => unknown;
type Around = (member: string, args: unknown[], proceed: () => unknown) => unknown;

/** A method or an accessor, with the parts of its descriptor that are functions. */
interface Member {
  readonly member: string;
  readonly descriptor: PropertyDescriptor;
  readonly parts: readonly ('value' | 'get' | 'set')[];
}

/** Notes every cell that is made, and lets one listener at a time see how the cells are used. */
export class Recorder {
  /** In the order made. */
  readonly cells: object[] = [];
  /** Is called whenever the board makes a cell. */
  onCellMade?: () => void;
  listener?: Listener;
  /** Who is running, innermost last. */
  private readonly running: ('cell' | 'board')[] = [];
  private readonly inherited = new Map<object | null, Member[]>();

  constructor(private readonly driver: DriverState) {
    driver.realm.watch((made) => {
      if (!driver.isCell(made)) return;
      this.cells.push(made);
      if (!this.running.includes('cell')) this.onCellMade?.();
      this.wrapMethods(made, (member, args, proceed) => this.use(made, member, args, proceed));
    });
    for (const Class of driver.cellClasses) {
      this.wrapMethods(Class, (member, args, proceed) => this.use(null, member, args, proceed));
    }
  }

  /** Also records the use of fields, and the calls that a cell makes on the board. */
  includeFields(): void {
    for (const cell of this.cells) this.wrapFields(cell);
    this.wrapMethods(this.driver.board, (_member, _args, proceed) => this.runAs('board', proceed));
  }

  /** Does some work, and then takes the listener away. Says whether the work finished without an error. */
  recording(work: () => void): boolean {
    try {
      work();
      return true;
    } catch {
      return false;
    } finally {
      this.listener = undefined;
    }
  }

  /** Lets the driver look at the cells without that being recorded. */
  unrecorded<T>(look: () => T): T {
    const { listener } = this;
    this.listener = undefined;
    try {
      return look();
    } finally {
      this.listener = listener;
    }
  }

  private use(cell: object | null, member: string, args: unknown[], proceed: () => unknown): unknown {
    const nested = this.running.at(-1) === 'cell';
    const forCell = !nested && this.running.includes('cell');
    const run = (): unknown => this.runAs('cell', proceed);
    return this.listener ? this.listener({ cell, member, args, nested, forCell }, run) : run();
  }

  private runAs(who: 'cell' | 'board', proceed: () => unknown): unknown {
    this.running.push(who);
    try {
      return proceed();
    } finally {
      this.running.pop();
    }
  }

  private wrapMethods(target: object, around: Around): void {
    const { realm } = this.driver;
    for (const { member, descriptor, parts } of this.methodsOf(target)) {
      const wrapped: Record<string, unknown> = { ...descriptor };
      for (const part of parts) {
        const method = wrapped[part] as Method;
        const wrapper: Method = (...args) => around(member, args, () => Reflect.apply(method, target, args));
        realm.standsFor(wrapper, method);
        wrapped[part] = wrapper;
      }
      Reflect.defineProperty(target, member, wrapped);
    }
  }

  /** An object's own methods and accessors, and those that it inherits from the student's classes. */
  private methodsOf(owner: object | null): Member[] {
    const { global } = this.driver.realm;
    if (!owner || owner === global.Object.prototype || owner === global.Function.prototype) return [];
    const prototype = Reflect.getPrototypeOf(owner);
    if (!this.inherited.has(prototype)) this.inherited.set(prototype, this.methodsOf(prototype));
    const inherited = this.inherited.get(prototype) as Member[];
    return [...ownMethodsOf(owner), ...inherited.filter(({ member }) => !Object.hasOwn(owner, member))];
  }

  private wrapFields(cell: object): void {
    for (const member of Object.keys(cell)) {
      const found = Reflect.getOwnPropertyDescriptor(cell, member);
      if (!found?.writable || typeof found.value === 'function') continue;
      let value: unknown = found.value;
      Reflect.defineProperty(cell, member, {
        get: () => (this.listener ? this.use(cell, member, [], () => value) : value),
        set: (next: unknown) => this.use(cell, member, [next], () => void (value = next)),
      });
    }
  }
}

const PARTS: Member['parts'] = ['value', 'get', 'set'];

function ownMethodsOf(owner: object): Member[] {
  return Object.getOwnPropertyNames(owner).flatMap((member) => {
    const descriptor = Reflect.getOwnPropertyDescriptor(owner, member) as PropertyDescriptor;
    const parts = PARTS.filter((part) => typeof descriptor[part] === 'function');
    return parts.length > 0 && member !== 'constructor' ? { member, descriptor, parts } : [];
  });
}

/** This is slow in QuickJS, so it is taken only where a line may have to be named. */
export function currentStack(): string {
  return new Error().stack ?? '';
}

/** The run's recorder, which starts when it is first asked for. */
export const recorderOf = once((driver: DriverState): Recorder => new Recorder(driver));
