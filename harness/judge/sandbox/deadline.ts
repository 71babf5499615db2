import { createContext, Script } from 'node:vm';

const context = createContext({});
const script = new Script('work()');

/** Runs synchronous work, and stops it wherever it is, WebAssembly included, when the time is up. */
export function within<T>(milliseconds: number, work: () => T): { value: T } | undefined {
  context.work = work;
  try {
    return { value: script.runInContext(context, { timeout: Math.ceil(milliseconds) }) as T };
  } catch (error) {
    if ((error as NodeJS.ErrnoException | null)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  } finally {
    context.work = undefined;
  }
}

export interface Moment {
  readonly clock: number;
  readonly processor: NodeJS.CpuUsage;
}

/** Asking for the processor's time costs as much as a short run, and the limits are whole seconds. */
const PRECISION_MILLISECONDS = 50;
let latest: Moment | undefined;

export function now(): Moment {
  const clock = performance.now();
  if (!latest || clock - latest.clock > PRECISION_MILLISECONDS) {
    latest = { clock, processor: process.cpuUsage() };
  }
  return latest;
}

/** Time in which the process hardly ran, as while a laptop slept, is not held against the code. */
export function hasWorkedFor(milliseconds: number, { clock, processor }: Moment): boolean {
  const { user, system } = process.cpuUsage(processor);
  return performance.now() - clock > milliseconds && (user + system) / 1000 > milliseconds / 4;
}

/** Of the processor's time, so that time spent suspended, or waiting on a busy machine, does not count. */
export function secondsWorkedSince({ processor }: Moment): number {
  const { user, system } = now().processor;
  return (user + system - processor.user - processor.system) / 1e6;
}
