import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

export interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(`\\npeak ${process.resourceUsage().maxRSS}`))';
const REPEATS = 5;

export async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** Runs Node, and has it report its own peak memory, threads included, as it exits. */
export async function costOfNode(args: readonly string[], cwd?: string): Promise<Cost> {
  let errors = '';
  const seconds = await secondsFor(async () => {
    const child = spawn(process.execPath, ['--import', REPORT_PEAK, ...args], {
      cwd,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    [errors] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  });
  return { seconds, megabytes: Number([...errors.matchAll(/^peak (\d+)$/gm)].at(-1)?.[1]) / 1024 };
}

/** The run of median time, out of five. */
export async function median<T extends Pick<Cost, 'seconds'>>(measure: () => Promise<T>): Promise<T> {
  const costs: T[] = [];
  while (costs.length < REPEATS) costs.push(await measure());
  return costs.sort((a, b) => a.seconds - b.seconds)[Math.floor(REPEATS / 2)];
}
