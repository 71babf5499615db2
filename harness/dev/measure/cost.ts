import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

export interface Cost {
  readonly seconds: number;
  /** The most that the process and those that it started held together. It is 0 unless memory was sampled. */
  readonly megabytes: number;
}

const REPEATS = 5;

export async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** @param sampleEvery Milliseconds between looks at the memory. Each look takes a little of the processor. */
export async function costOfNode(args: readonly string[], cwd?: string, sampleEvery?: number): Promise<Cost> {
  let megabytes = 0;
  const seconds = await secondsFor(async () => {
    const child = spawn(process.execPath, args, { cwd, stdio: 'ignore' });
    const sample = async (): Promise<void> => {
      const now = await megabytesOfFamily(child.pid);
      megabytes = Math.max(megabytes, now);
    };
    const timer = sampleEvery && setInterval(() => void sample(), sampleEvery);
    await once(child, 'exit');
    clearInterval(timer);
  });
  return { seconds, megabytes };
}

/** The resident size of a process and its children. */
async function megabytesOfFamily(pid: number | undefined): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  return stdout
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
    .filter(([own, parent]) => own === pid || parent === pid)
    .reduce((sum, [, , kilobytes]) => sum + kilobytes / 1024, 0);
}

/** The run of median time, out of five. */
export async function median<T extends Pick<Cost, 'seconds'>>(measure: () => Promise<T>): Promise<T> {
  const costs: T[] = [];
  while (costs.length < REPEATS) costs.push(await measure());
  return costs.sort((a, b) => a.seconds - b.seconds)[Math.floor(REPEATS / 2)];
}
