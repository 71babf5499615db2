// QuickJS with the test session in it. Each thread has one, whose memory is put back before other code comes in.
import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import { bundled } from '../../package';
import type { Module } from '../compile/program';
import { within } from './deadline';
import { type MachineMemory, takeMachine } from './machine';

const STACK_BYTES = 1024 * 1024;
/** QuickJS calls the interrupt handler once in this many calls and backward jumps. */
const STEPS_PER_INTERRUPT = 10_000;
/** For our own short requests, during which student code may still run. */
const OWN_REQUEST_STEPS = 3_000_000;
/** A property's inputs may each take a test's budget, up to this many budgets in all. */
export const MOST_RENEWALS = 10;

export type Exhaustion = 'endless' | 'too-deep' | 'out-of-memory';

export interface EngineReply {
  readonly reply?: string;
  /** What it ran out of. */
  readonly exhausted?: Exhaustion;
  readonly stack?: string;
}

/** A module is not JavaScript that the engine accepts, as after a syntax error that the compiler passed on. */
export class Unparsable extends Error {}

let current: Engine | undefined;

/** The thread's engine. A new one takes a machine that `stockMachines` has made ready. */
export function engineNow(): Engine {
  if (!current || current.isSpent) current = new Engine();
  return current;
}

/** Lets go of an engine whose memory has grown, since that cannot shrink. */
export function trimEngine(): void {
  if (current?.hasGrown) current = undefined;
}

export class Engine {
  /** All the steps that it has taken. A step is a call or a turn of a loop, so the count is the same on every machine. */
  steps = 0;
  private readonly memory: MachineMemory;
  private readonly context: QuickJSContext;
  private readonly session: QuickJSHandle;
  private readonly defined = new Map<string, Module>();
  private budget = { steps: Infinity, until: Infinity, atMost: Infinity };
  /** Calls into QuickJS that have not returned. One that was cut off has left its stack in use for good. */
  private unreturned = 0;

  constructor() {
    const { module, memory } = takeMachine();
    const runtime = module.newRuntime();
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => (this.steps += STEPS_PER_INTERRUPT) > this.budget.until);
    const context = (this.context = runtime.newContext());
    this.memory = memory;
    this.session = context.newObject();
    const renew = context.newFunction('renew', () => {
      this.budget.until = Math.min(this.steps + this.budget.steps, this.budget.atMost);
      return memory.isShort ? context.true : context.false;
    });

    // The handles above are addresses. They hold in the memory of any other machine that has them at the same places.
    const bundle = bundled('sandbox');
    memory.startFrom(`${this.session.value} ${renew.value} ${bundle}`, () => {
      const start = `(holder, renew) => {
        const { TestSession, extension } = ${bundle};
        const session = new TestSession(extension, renew);
        for (const name of ['define', 'run', 'guard']) holder[name] = (...args) => session[name](...args);
      }`;
      context
        .callFunction(context.evalCode(start, 'driver.js').unwrap(), context.undefined, [this.session, renew])
        .unwrap();
      context.callMethod(this.session, 'guard', []).unwrap();
    });
    this.steps = 0;
  }

  get isSpent(): boolean {
    return this.unreturned > 0;
  }

  get hasGrown(): boolean {
    return this.memory.hasGrown;
  }

  /** Makes every byte of the memory what it was before any student code came in. */
  reset(): void {
    this.memory.restore();
    this.defined.clear();
  }

  /** Brings in those of some modules that it does not have yet. @throws {Unparsable} */
  use(modules: readonly Module[]): void {
    if (this.memory.isFull) this.reset();
    for (const module of modules) if (this.defined.get(module.file) !== module) this.define(module);
  }

  /** Sets how many steps the requests from now on may take together. */
  allow(steps: number): void {
    this.budget = { steps, until: this.steps + steps, atMost: this.steps + steps * MOST_RENEWALS };
  }

  get isOverBudget(): boolean {
    return this.steps > this.budget.until;
  }

  ask(request: string): EngineReply {
    let outcome: EngineReply;
    try {
      this.unreturned++;
      outcome = this.call(request);
      this.unreturned--;
    } catch (error) {
      // QuickJS's own stack check misses recursion inside some built-ins, and then the host's stack runs out.
      if (!(error instanceof RangeError) && !this.memory.isFull) throw error;
      outcome = { exhausted: 'too-deep' };
    }
    return this.memory.isFull ? { ...outcome, exhausted: 'out-of-memory' } : outcome;
  }

  /** A request that may come after any other, even one that was cut off. */
  askAfterwards(kind: 'aftermath' | 'coverage'): string {
    this.allow(OWN_REQUEST_STEPS);
    try {
      return within(1000, () => this.ask(JSON.stringify({ kind })))?.value.reply ?? '{}';
    } catch {
      return '{}';
    }
  }

  private define(module: Module): void {
    const { context } = this;
    const { code, ...rest } = module;
    // Source that closed our wrapper early would run here, so this too is on a budget.
    this.allow(OWN_REQUEST_STEPS);
    const factory = context.evalCode(code, `${module.isTest ? 'tests' : 'student'}/${module.file}`, {
      type: 'global',
    });
    if (factory.error) {
      const { message, stack } = Object(context.dump(factory.error)) as Partial<Error>;
      throw Object.assign(new Unparsable(`SyntaxError: ${message}`), { stack });
    }
    const args = [context.newString(JSON.stringify(rest)), factory.value];
    context.callMethod(this.session, 'define', args).unwrap();
    for (const handle of args) handle.dispose();
    this.defined.set(module.file, module);
  }

  private call(request: string): EngineReply {
    const { context } = this;
    const result = context
      .newString(request)
      .consume((argument) => context.callMethod(this.session, 'run', [argument]));
    if (!result.error) {
      const reply = result.value.consume((value) => context.getString(value));
      if (context.runtime.hasPendingJob()) context.runtime.executePendingJobs();
      // Code that is stopped inside a promise leaves no error to catch.
      return this.isOverBudget ? { reply, exhausted: 'endless' } : { reply };
    }
    const wasStopped = this.isOverBudget;
    const hasStack = wasStopped && context.typeof(result.error) === 'object' && !this.memory.isFull;
    return {
      exhausted: wasStopped ? 'endless' : 'too-deep',
      stack: hasStack ? context.getString(context.getProp(result.error, 'stack')) : undefined,
    };
  }
}
