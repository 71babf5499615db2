import { readFileSync } from 'node:fs';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSWASMModule } from 'quickjs-emscripten-core';
import { builtFile } from '../package';
import { OutOfStock } from './engine';

const PAGE_BYTES = 64 * 1024;
const EMPTY_PAGE = Buffer.alloc(PAGE_BYTES);
const PAGES_PER_MIB = 16;
/** QuickJS's own memory limit does not hold, so the WebAssembly memory itself is capped. */
const LIMITS = { initial: 16 * PAGES_PER_MIB, maximum: 64 * PAGES_PER_MIB };
const SPARES = 2;

/** All that a QuickJS instance holds, the student's code and data included, is in here. */
export class MachineMemory extends WebAssembly.Memory {
  /** Whether it has been refused more room. */
  isFull = false;
  /** The pages that held anything but zeros, by where they begin. Most of a new machine is its empty stack and heap. */
  private readonly saved = new Map<number, Buffer>();
  private savedLength = 0;

  override grow(pages: number): number {
    this.isFull = true;
    const before = super.grow(pages);
    this.isFull = false;
    return before;
  }

  /** A memory that has grown cannot shrink. */
  get canBeRestored(): boolean {
    return this.buffer.byteLength === this.savedLength;
  }

  save(): void {
    this.savedLength = this.buffer.byteLength;
    for (const [start, page] of this.pages()) {
      if (!page.equals(EMPTY_PAGE)) this.saved.set(start, Buffer.from(page));
    }
  }

  /** Makes every byte what it was when it was saved. */
  restore(): void {
    for (const [start, page] of this.pages()) {
      const saved = this.saved.get(start) ?? EMPTY_PAGE;
      if (!page.equals(saved)) page.set(saved);
    }
  }

  private *pages(): Generator<[start: number, page: Buffer]> {
    for (let start = 0; start < this.savedLength; start += PAGE_BYTES) {
      yield [start, Buffer.from(this.buffer, start, PAGE_BYTES)];
    }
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
