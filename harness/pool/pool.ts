import workerpool from 'workerpool';
import { ownModule } from '../package';
import { AT_LIMIT } from './limit';

/** A module's exported functions. Their arguments and results are plain data. */
type Tasks = Record<string, (...args: never[]) => Promise<unknown>>;

export interface Workers<Own extends Tasks> {
  /** A task that fails, other than at a limit, is tried once more in a new process, and then rejects. */
  run<Name extends keyof Own & string>(task: Name, ...args: Parameters<Own[Name]>): ReturnType<Own[Name]>;
  /** Waits for the tasks, and lets the processes end by themselves. */
  close(): Promise<void>;
  /** Stops at once. Tasks that are waiting or under way reject. */
  abandon(): void;
}

const CLOSING_MILLISECONDS = 20_000;

/**
 * Runs the functions of a module in other processes, which stay warm from task to task. Threads would not do:
 * one that exhausts its heap can abort the whole process.
 * @param spare A script for a second thread in each process. The tasks reach it by the port `workerData.spare`.
 */
export function startWorkers<Own extends Tasks>(module: string, count: number, spare?: string): Workers<Own> {
  const script = ownModule('harness/pool/process');
  const pool = workerpool.pool(script, {
    workerType: 'process',
    minWorkers: count,
    maxWorkers: count,
    workerTerminateTimeout: CLOSING_MILLISECONDS,
    forkArgs: spare === undefined ? [module] : [module, spare],
    forkOpts: {
      execArgv: [
        // A young generation that starts small is collected many times before it has grown.
        '--min-semi-space-size=16',
        ...(script.endsWith('.ts') ? ['--require', require.resolve('ts-node/register')] : []),
      ],
      serialization: 'advanced',
      // A worker uses no network, and reading these would double the time that Node takes to start.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
      // A process that aborts prints its native stack, which is of no use to a user.
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    },
  });
  let isAbandoned = false;
  const attempt = async (task: string, args: unknown[]): Promise<unknown> => {
    if (isAbandoned) throw new Error('it was stopped');
    try {
      return (await pool.exec('run', [task, args])) as unknown;
    } catch (error) {
      const { message } = error as Error;
      throw new Error(
        /^Workerpool Worker terminated/.test(message)
          ? 'its process stopped, as when it runs out of memory'
          : message,
        { cause: error },
      );
    }
  };
  return {
    run: (task, ...args) =>
      attempt(task, args).catch((error: Error) =>
        error.message.startsWith(AT_LIMIT) ? Promise.reject(error) : attempt(task, args),
      ) as ReturnType<Own[typeof task]>,
    close: async () => void (await pool.terminate()),
    abandon() {
      isAbandoned = true;
      void pool.terminate(true, 1).catch(() => undefined);
    },
  };
}

/** Works through items, so many at a time, and gives the results in the items' order. */
export async function mapConcurrently<Item, Done>(
  items: readonly Item[],
  count: number,
  work: (item: Item) => Promise<Done>,
): Promise<Done[]> {
  const results: Done[] = [];
  const waiting = items.entries();
  const take = async (): Promise<void> => {
    for (const [index, item] of waiting) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: count }, take));
  return results;
}
