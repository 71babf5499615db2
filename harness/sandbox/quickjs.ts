import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import type { Assignment } from '../../spec/assignment/assignment';
import type { Module } from '../compile/program';
import { bundled } from '../package';
import { Unparsable, type Engine, type EngineReply, type Engines } from './engine';
import { settingAsJson } from './guest/setting';
import { stockMachines, takeMachine, type MachineMemory } from './machine';
import { startOnSpareThread } from './spare';

const STACK_BYTES = 1024 * 1024;
/** QuickJS calls the interrupt handler once in this many calls and backward jumps. */
const STEPS_PER_INTERRUPT = 10_000;
/** For our own short requests in the sandbox, during which student code may still run. */
const OWN_REQUEST_STEPS = 1_000_000;

/** What runs beside the student's code. */
interface Guest {
  /** The bundle that it is in. */
  readonly bundle: string;
  /** Statements that give its session, from `global`, `setting` and the bundle's exports, `ours`. */
  readonly start: string;
  readonly setting: string;
  /** Tests share one context with the student's code, and their promises are settled. */
  readonly runsTests?: boolean;
}

function enginesOf(guest: Guest): Engines {
  return { stock: stockMachines, start: (modules) => QuickJsEngine.running(guest, modules) };
}

/** Engines that answer the spec's calls. */
export function quickJsEngines(assignment: Assignment): Engines {
  const start = 'ours.freezeOwnBuiltIns(); return new ours.Session(global, ours.operations, setting);';
  return {
    ...enginesOf({ bundle: `sandbox-${assignment.id}`, start, setting: settingAsJson(assignment) }),
    startElsewhere: (modules, runs) => startOnSpareThread(assignment.id, modules, runs),
  };
}

/** Engines that run test files. */
export function testEngines(assignment: Assignment): Engines {
  const start = 'return new ours.TestSession(ours.implementation, setting);';
  return enginesOf({
    bundle: `tests-${assignment.id}`,
    start,
    setting: settingAsJson(assignment),
    runsTests: true,
  });
}

/**
 * The student's code and our driver each have a context, and so built-ins, of their own: replacing
 * `JSON.stringify` in one does nothing to the other. Nothing is freed, as the whole memory is put back or dropped.
 */
class QuickJsEngine implements Engine {
  /**
   * Engines whose memory is again as it was before any student code came in. A new one for each submission
   * would cost the driver's start, and a full garbage collection of this thread.
   */
  private static readonly idle = new Map<string, QuickJsEngine>();

  static running(guest: Guest, modules: readonly Module[]): Engine {
    const engine = this.idle.get(JSON.stringify(guest)) ?? new QuickJsEngine(guest);
    this.idle.delete(JSON.stringify(guest));
    try {
      for (const module of modules) engine.define(module);
    } catch (error) {
      engine.close();
      throw error;
    }
    return engine;
  }

  private readonly memory: MachineMemory;
  private readonly student: QuickJSContext;
  private readonly context: QuickJSContext;
  private readonly session: QuickJSHandle;
  private interrupts = 0;
  private allowed = Infinity;
  /** Calls into QuickJS that have not returned. One that was cut off has left its stack in use for good. */
  private unreturned = 0;

  private constructor(private readonly guest: Guest) {
    const { module, memory } = takeMachine();
    const runtime = module.newRuntime();
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => ++this.interrupts > this.allowed);
    this.memory = memory;
    this.student = runtime.newContext();
    this.context = guest.runsTests ? this.student : runtime.newContext();
    this.session = this.startSession();
    memory.save();
  }

  get isSpent(): boolean {
    return this.unreturned > 0 || this.memory.isFull;
  }

  run(request: string, steps: number): EngineReply {
    let outcome: Omit<EngineReply, 'steps'>;
    try {
      outcome = this.ask('run', steps, request);
    } catch (error) {
      // QuickJS's own stack check misses recursion inside some built-ins, and then the host's stack runs out.
      if (!(error instanceof RangeError) && !this.memory.isFull) throw error;
      outcome = { exhausted: 'too-deep' };
    }
    const exhausted = this.memory.isFull ? 'out-of-memory' : outcome.exhausted;
    return { ...outcome, exhausted, steps: this.interrupts * STEPS_PER_INTERRUPT };
  }

  aftermath(): string | undefined {
    try {
      return this.ask('aftermath', OWN_REQUEST_STEPS).reply;
    } catch {
      return undefined;
    }
  }

  coverage(): string {
    return this.ask('coverage', OWN_REQUEST_STEPS).reply ?? '{}';
  }

  close(): void {
    if (this.isSpent || !this.memory.canBeRestored) return;
    this.memory.restore();
    QuickJsEngine.idle.set(JSON.stringify(this.guest), this);
  }

  private startSession(): QuickJSHandle {
    const { guest, context } = this;
    const start = `(global, setting) => { const ours = ${bundled(guest.bundle)}; ${guest.start} }`;
    const args = [this.student.global, context.newString(guest.setting)];
    return context
      .callFunction(context.evalCode(start, 'driver.js').unwrap(), context.undefined, args)
      .unwrap();
  }

  define({ code, ...module }: Module): void {
    const { student, context } = this;
    // Source that closed our wrapper early would run here, so this too is on a budget.
    this.allow(OWN_REQUEST_STEPS);
    const factory = (module.isTest ? context : student).evalCode(
      code,
      `${module.isTest ? 'tests' : 'student'}/${module.file}`,
      { type: 'global' },
    );
    if (factory.error) {
      const { message, stack } = Object(student.dump(factory.error)) as Partial<Error>;
      throw Object.assign(new Unparsable(`SyntaxError: ${message}`), { stack });
    }
    const args = [context.newString(JSON.stringify(module)), factory.value];
    context.callMethod(this.session, 'define', args).unwrap();
    for (const handle of args) handle.dispose();
  }

  private allow(steps: number): void {
    this.interrupts = 0;
    this.allowed = Math.ceil(steps / STEPS_PER_INTERRUPT);
  }

  private ask(method: string, steps: number, text = ''): Omit<EngineReply, 'steps'> {
    this.allow(steps);
    this.unreturned++;
    const outcome = this.call(method, text);
    this.unreturned--;
    return outcome;
  }

  private call(method: string, text: string): Omit<EngineReply, 'steps'> {
    const { context } = this;
    const result = context
      .newString(text)
      .consume((argument) => context.callMethod(this.session, method, [argument]));
    if (!result.error) {
      const reply = result.value.consume((value) => context.getString(value));
      if (this.guest.runsTests) context.runtime.executePendingJobs();
      // Code that is stopped inside a promise leaves no error to catch.
      return this.guest.runsTests && this.interrupts > this.allowed
        ? { reply, exhausted: 'endless' }
        : { reply };
    }
    const wasStopped = this.interrupts > this.allowed;
    const hasStack = wasStopped && context.typeof(result.error) === 'object' && !this.memory.isFull;
    return {
      exhausted: wasStopped ? 'endless' : 'too-deep',
      stack: hasStack ? context.getString(context.getProp(result.error, 'stack')) : undefined,
    };
  }
}
