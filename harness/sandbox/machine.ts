import { readFileSync } from 'node:fs';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSWASMModule } from 'quickjs-emscripten-core';
import { builtFile } from '../package';
import { OutOfStock } from './engine';

const PAGES_PER_MIB = 16;
/** QuickJS's own memory limit does not hold, so the WebAssembly memory itself is capped. */
const LIMITS = { initial: 16 * PAGES_PER_MIB, maximum: 64 * PAGES_PER_MIB };
const SPARES = 4;

/** All that a QuickJS instance holds, the student's code and data included, is in here. */
export class MachineMemory extends WebAssembly.Memory {
  /** Whether it has been refused more room. */
  isFull = false;
  private saved = new Uint8Array();

  override grow(pages: number): number {
    this.isFull = true;
    const before = super.grow(pages);
    this.isFull = false;
    return before;
  }

  save(): void {
    this.saved = new Uint8Array(this.buffer).slice();
  }

  /** Puts back every byte that was saved, and says whether it could. A memory that has grown cannot shrink. */
  restore(): boolean {
    if (this.buffer.byteLength !== this.saved.length) return false;
    new Uint8Array(this.buffer).set(this.saved);
    return true;
  }
}

/** A WebAssembly instance of QuickJS. */
export interface Machine {
  readonly module: QuickJSWASMModule;
  readonly memory: MachineMemory;
}

let wasmModule: WebAssembly.Module | undefined;
const spares: Machine[] = [];

export async function stockMachines(): Promise<void> {
  wasmModule ??= new WebAssembly.Module(readFileSync(builtFile('quickjs', 'quickjs.wasm')));
  while (spares.length < SPARES) {
    const memory = new MachineMemory(LIMITS);
    const module = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmModule, wasmMemory: memory }),
    );
    spares.push({ module, memory });
  }
}

/** A machine that nothing has run in. */
export function takeMachine(): Machine {
  const machine = spares.pop();
  if (!machine) throw new OutOfStock();
  return machine;
}
