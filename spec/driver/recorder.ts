import type { Bench } from './bench';

/** One use of a cell: a call, or a read or write of a field. */
export interface Use {
  /** Null for a static method. */
  readonly cell: object | null;
  readonly member: string;
  readonly args: readonly unknown[];
  /** Whether a cell made it, and not the board. */
  readonly nested: boolean;
  /** Whether the board made it while it was working for a cell. */
  readonly onBehalf: boolean;
}

/** Stands around a use. It must call `proceed` and give back the result. */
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
  /** The stack at which each cell was made. */
  readonly births: string[] = [];
  listener?: Listener;
  /** Who is running, innermost last. */
  private readonly running: ('cell' | 'board')[] = [];
  private readonly inherited = new Map<object | null, Member[]>();

  constructor(private readonly bench: Bench) {
    bench.realm.watch((made) => {
      if (!bench.isCell(made)) return;
      this.cells.push(made);
      if (!this.running.includes('cell')) this.births.push(currentStack());
      this.wrapMethods(made, (member, args, proceed) => this.use(made, member, args, proceed));
    });
    for (const Class of bench.cellClasses) {
      this.wrapMethods(Class, (member, args, proceed) => this.use(null, member, args, proceed));
    }
  }

  /** Goes further than methods: fields too, and the calls by which a cell hands work back to the board. */
  deepen(): void {
    for (const cell of this.cells) this.wrapFields(cell);
    this.wrapMethods(this.bench.board, (_member, _args, proceed) => this.runAs('board', proceed));
  }

  /** Runs the driver's own look at the cells unheard. */
  quietly<T>(look: () => T): T {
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
    const onBehalf = !nested && this.running.includes('cell');
    const run = (): unknown => this.runAs('cell', proceed);
    return this.listener ? this.listener({ cell, member, args, nested, onBehalf }, run) : run();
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
    const { realm } = this.bench;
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
    const { global } = this.bench.realm;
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

export function currentStack(): string {
  return new Error().stack ?? '';
}

export function startRecording(bench: Bench): Recorder {
  return (bench.recorder ??= new Recorder(bench));
}
