// What mocha, chai, fast-check and test files expect of Node, and QuickJS lacks. It is loaded before they are.
import { nextTick, now, TIMERS } from './event-loop';
import { fixChance, fixTime, supplyGlobals } from './globals';
import { Printout } from './printing';

export const printout = new Printout();
export const seedChance = fixChance();
fixTime(now);

const write = (text: unknown): boolean => (printout.print([text]), true);
const nothing = (): void => undefined;
const [stdout, stderr] = [{ write }, { write }];
let format = (...values: unknown[]): string => values.join(' ');

/** Node's own way of turning what is printed into text. Only a test that listens to a stream needs it. */
export function formatWith(nodeFormat: typeof format): void {
  format = nodeFormat;
}

supplyGlobals({
  print: (values, name = 'log') => {
    const stream = ['warn', 'error', 'trace'].includes(name) ? stderr : stdout;
    if (stream.write === write) printout.print(values);
    else stream.write(`${format(...values)}\n`);
  },
});

function hrtime([seconds, nanoseconds] = [0, 0]): number[] {
  const since = Math.round(now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(since / 1e9), since % 1e9];
}

// Endless recursion is a RangeError in Node. QuickJS has a class of its own for it.
Object.setPrototypeOf(
  (Reflect.get(globalThis, 'InternalError') as ErrorConstructor).prototype,
  RangeError.prototype,
);
Object.assign(Error, { captureStackTrace: nothing, stackTraceLimit: 10 });
Object.assign(globalThis, TIMERS, {
  global: globalThis,
  performance: { now, mark: nothing, measure: nothing },
  process: {
    stdout,
    stderr,
    env: {},
    argv: [],
    nextTick,
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(Math.round(now() * 1e6)) }),
    uptime: () => now() / 1000,
    exit(): never {
      throw new Error('process.exit cannot be used here.');
    },
    // For mocha and Node's assert alone.
    cwd: () => '/',
    on: nothing,
    removeListener: nothing,
    listenerCount: () => 0,
    emitWarning: nothing,
  },
  // For chai and Node's inspect alone.
  Atomics: {},
  URL: function URL() {},
  Event: class {
    constructor(readonly type: string) {}
  },
  EventTarget: class {
    addEventListener(): void {}
    dispatchEvent(): void {}
  },
});
// With `eval`, student code could name the probe that the compiler has put beside it.
globalThis.eval = () => {
  throw new Error('eval cannot be used here.');
};
