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

export function now(): Moment {
  return { clock: performance.now(), processor: process.cpuUsage() };
}

/** Time in which the process hardly ran, as while a laptop slept, is not held against the code. */
export function hasWorkedFor(milliseconds: number, { clock, processor }: Moment): boolean {
  const { user, system } = process.cpuUsage(processor);
  return performance.now() - clock > milliseconds && (user + system) / 1000 > milliseconds / 4;
}
