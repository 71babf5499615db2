import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSWASMModule } from 'quickjs-emscripten-core';
import { readCache, writeCache } from '../../files/cache';
import { builtFile } from '../../package';

const PAGE_BYTES = 64 * 1024;
const EMPTY_PAGE = Buffer.alloc(PAGE_BYTES);
const PAGES_PER_MIB = 16;
/** QuickJS's own memory limit does not hold, so the WebAssembly memory itself is capped. */
const LIMITS = { initial: 16 * PAGES_PER_MIB, maximum: 64 * PAGES_PER_MIB };

/** The pages of a started machine that hold anything but zeros, by their numbers. */
let started: Map<number, Buffer> | undefined;

/** All that a QuickJS instance holds, the student's code and data included, is in here. */
export class MachineMemory extends WebAssembly.Memory {
  /** Whether it has been refused more room. */
  isFull = false;

  override grow(pages: number): number {
    this.isFull = true;
    const before = super.grow(pages);
    this.isFull = false;
    return before;
  }

  get hasGrown(): boolean {
    return this.buffer.byteLength > LIMITS.initial * PAGE_BYTES;
  }

  /** Whether it has grown to over half of what it may. */
  get isShort(): boolean {
    return this.buffer.byteLength > (LIMITS.maximum * PAGE_BYTES) / 2;
  }

  /** Starting takes longer than most checks, so the memory that comes of it is kept, on the disk too. */
  startFrom(source: string, start: () => void): void {
    const checksum = crc32(source, wasmChecksum);
    started ??= unpacked(readCache('sandbox', checksum));
    if (started) return this.restore();
    start();
    const pages = [...this.pages()].filter(([, page]) => !page.equals(EMPTY_PAGE));
    started = new Map(pages.map(([number, page]) => [number, Buffer.from(page)]));
    writeCache(
      'sandbox',
      checksum,
      Buffer.concat([Buffer.from([pages.length, ...started.keys()]), ...started.values()]),
    );
  }

  /** Makes every byte what it was when the machine had just started. */
  restore(): void {
    this.isFull = false;
    for (const [number, page] of this.pages()) {
      const saved = started?.get(number);
      if (saved || !page.equals(EMPTY_PAGE)) page.set(saved ?? EMPTY_PAGE);
    }
  }

  private *pages(): Generator<[number: number, page: Buffer]> {
    const { buffer } = this;
    for (let number = 0; number * PAGE_BYTES < buffer.byteLength; number++) {
      yield [number, Buffer.from(buffer, number * PAGE_BYTES, PAGE_BYTES)];
    }
  }
}

/** A stored memory has the count of its pages, their numbers, and then the pages. */
function unpacked(stored: Buffer | undefined): Map<number, Buffer> | undefined {
  if (!stored) return undefined;
  const pages = stored.subarray(1 + stored[0]);
  return new Map(
    [...stored.subarray(1, 1 + stored[0])].map((number, place) => [
      number,
      pages.subarray(place * PAGE_BYTES, (place + 1) * PAGE_BYTES),
    ]),
  );
}

/** A WebAssembly instance of QuickJS. */
export interface Machine {
  readonly module: QuickJSWASMModule;
  readonly memory: MachineMemory;
}

/** Otherwise the path of the running script is copied into the memory, and moves all that comes after it. */
const SAME_IN_EVERY_PROCESS = { thisProgram: 'lifegrade' } as object;

let wasmModule: WebAssembly.Module | undefined;
let wasmChecksum = 0;
const spares: Machine[] = [];

/** Machines can only be made asynchronously, so some are kept ready. */
export async function stockMachines(count = 1): Promise<void> {
  if (!wasmModule) {
    const bytes = readFileSync(builtFile('quickjs', 'quickjs.wasm'));
    [wasmModule, wasmChecksum] = [new WebAssembly.Module(bytes), crc32(bytes)];
  }
  while (spares.length < count) {
    const memory = new MachineMemory(LIMITS);
    spares.push({
      memory,
      module: await newQuickJSWASMModuleFromVariant(
        newVariant(variant, { wasmModule, wasmMemory: memory, emscriptenModule: SAME_IN_EVERY_PROCESS }),
      ),
    });
  }
}

/** A machine that nothing has run in. */
export function takeMachine(): Machine {
  const machine = spares.pop();
  if (!machine) throw new Error('No machine has been made ready for the sandbox.');
  return machine;
}
