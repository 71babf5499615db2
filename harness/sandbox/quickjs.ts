import { readFileSync } from 'node:fs';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import type { Assignment } from '../../spec/assignment';
import type { Program } from '../compile/program';
import { bundle } from './bundle';
import { Unparsable, type Engine, type EngineReply } from './engine';

const PAGES_PER_MIB = 16;
/** QuickJS's own memory limit does not hold, so the WebAssembly memory itself is capped. */
const MEMORY_MIB = { initial: 16, maximum: 64 };
const STACK_BYTES = 1024 * 1024;
/** QuickJS calls the interrupt handler once in this many calls and backward jumps. */
const STEPS_PER_INTERRUPT = 10_000;
/** More than one check can use up: it stops shrinking after a few costly failures. */
const SPARES = 12;

/** A WebAssembly instance that nothing has run in. */
interface Machine {
  readonly module: QuickJSWASMModule;
  /** Whether its memory has been refused more room. */
  isFull(): boolean;
}

let compiled: WebAssembly.Module | undefined;
const spares: Machine[] = [];

/** Instances can only be made asynchronously, and checks are synchronous, so some are kept ready. */
export async function stockMachines(): Promise<void> {
  compiled ??= new WebAssembly.Module(
    readFileSync(require.resolve('@jitl/quickjs-wasmfile-release-sync/wasm')),
  );
  while (spares.length < SPARES) {
    const { initial, maximum } = MEMORY_MIB;
    const wasmMemory = new WebAssembly.Memory({
      initial: initial * PAGES_PER_MIB,
      maximum: maximum * PAGES_PER_MIB,
    });
    const grow = wasmMemory.grow.bind(wasmMemory);
    let refused = false;
    wasmMemory.grow = (pages) => {
      refused = true;
      const before = grow(pages);
      refused = false;
      return before;
    };
    const module = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmModule: compiled, wasmMemory }),
    );
    spares.push({ module, isFull: () => refused });
  }
}

/**
 * The student's code and our driver each have a context, and so built-ins, of their own: replacing
 * `JSON.stringify` in one does nothing to the other. Nothing is freed, as the whole instance is dropped.
 */
export class QuickJsEngine implements Engine {
  isSpent = false;
  private readonly machine: Machine;
  private readonly context: QuickJSContext;
  private readonly session: QuickJSHandle;
  private interrupts = 0;
  private allowed = Infinity;

  constructor(assignment: Assignment, program: Program) {
    const machine = spares.pop();
    if (!machine) throw new Error('The sandbox has run out of spare instances.');
    this.machine = machine;
    const runtime = machine.module.newRuntime();
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => ++this.interrupts > this.allowed);
    const [student, context] = [runtime.newContext(), runtime.newContext()];
    this.context = context;

    const start = `(global, setting) => {
      const [{ Session, freezeOwnBuiltIns }, { driver }] = ${bundle('harness/sandbox/guest/session', `spec/${assignment.id}/driver`)};
      freezeOwnBuiltIns();
      return new Session(global, driver, setting);
    }`;
    const setting = context.newString(
      JSON.stringify({ classes: assignment.classes, entries: program.entries }),
    );
    this.session = context
      .callFunction(context.evalCode(start, 'driver.js').unwrap(), context.undefined, student.global, setting)
      .unwrap();

    for (const { file, code, imports } of program.modules) {
      // Source that closed our wrapper early would run here, so this too is on a budget.
      this.allowed = this.interrupts + 100;
      const factory = student.evalCode(code, `student/${file}`, { type: 'global' });
      if (factory.error) {
        const { message, stack } = Object(student.dump(factory.error)) as Partial<Error>;
        throw Object.assign(new Unparsable(`SyntaxError: ${message}`), { stack });
      }
      const args = [context.newString(file), factory.value, context.newString(JSON.stringify(imports))];
      context.callMethod(this.session, 'define', args).unwrap();
    }
  }

  run(request: string, steps: number): EngineReply {
    this.interrupts = 0;
    this.allowed = Math.ceil(steps / STEPS_PER_INTERRUPT);
    this.isSpent = true;
    let outcome: Omit<EngineReply, 'steps'>;
    try {
      outcome = this.ask('run', request);
      this.isSpent = this.machine.isFull();
    } catch (error) {
      // QuickJS's own stack check misses recursion inside some built-ins, and then the host's stack runs out.
      if (!(error instanceof RangeError) && !this.machine.isFull()) throw error;
      outcome = { exhausted: 'too-deep' };
    }
    const exhausted = this.machine.isFull() ? 'out-of-memory' : outcome.exhausted;
    return { ...outcome, exhausted, steps: this.interrupts * STEPS_PER_INTERRUPT };
  }

  aftermath(): string | undefined {
    this.allowed = this.interrupts + 100;
    try {
      return this.ask('aftermath').reply;
    } catch {
      return undefined;
    }
  }

  coverage(): string {
    this.allowed = this.interrupts + 100;
    return this.ask('coverage').reply ?? '{}';
  }

  private ask(method: string, text = ''): Omit<EngineReply, 'steps'> {
    const { context } = this;
    const result = context
      .newString(text)
      .consume((argument) => context.callMethod(this.session, method, [argument]));
    if (!result.error) return { reply: result.value.consume((value) => context.getString(value)) };
    const wasStopped = this.interrupts > this.allowed;
    const stack = wasStopped && context.typeof(result.error) === 'object' && !this.machine.isFull();
    return {
      exhausted: wasStopped ? 'endless' : 'too-deep',
      stack: stack ? context.getString(context.getProp(result.error, 'stack')) : undefined,
    };
  }
}
