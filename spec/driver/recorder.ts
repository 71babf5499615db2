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

/** Notes every cell that is made, and lets one listener at a time see how the cells are used. */
export class Recorder {
  /** In the order made. */
  readonly cells: object[] = [];
  /** The stack at which each cell was made. */
  readonly births: string[] = [];
  listener?: Listener;
  /** Who is running, innermost last. */
  private readonly running: ('cell' | 'board')[] = [];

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

  private wrapMethods(
    target: object,
    around: (member: string, args: unknown[], proceed: () => unknown) => unknown,
  ): void {
    const { global } = this.bench.realm;
    const seen = new Set(['constructor', 'prototype']);
    let owner: object | null = target;
    for (; owner && owner !== global.Object.prototype; owner = Reflect.getPrototypeOf(owner)) {
      if (owner === global.Function.prototype) break;
      for (const member of Object.getOwnPropertyNames(owner)) {
        if (seen.has(member)) continue;
        seen.add(member);
        const found = { ...Reflect.getOwnPropertyDescriptor(owner, member) } as Record<string, unknown>;
        const parts = ['value', 'get', 'set'].filter((part) => typeof found[part] === 'function');
        for (const part of parts) {
          const method = found[part] as Method;
          const wrapper: Method = (...args) =>
            around(member, args, () => Reflect.apply(method, target, args));
          this.bench.realm.standsFor(wrapper, method);
          found[part] = wrapper;
        }
        if (parts.length > 0) Reflect.defineProperty(target, member, found);
      }
    }
  }

  private wrapFields(cell: object): void {
    for (const member of Object.keys(cell)) {
      const found = Reflect.getOwnPropertyDescriptor(cell, member);
      if (!found?.writable || typeof found.value === 'function') continue;
      let value: unknown = found.value;
      Reflect.defineProperty(cell, member, {
        get: () => this.use(cell, member, [], () => value),
        set: (next: unknown) => this.use(cell, member, [next], () => void (value = next)),
      });
    }
  }
}

export function currentStack(): string {
  return new Error().stack ?? '';
}

export function startRecording(bench: Bench): Recorder {
  return (bench.recorder ??= new Recorder(bench));
}
