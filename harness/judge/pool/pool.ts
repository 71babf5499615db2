import workerpool, { type Pool } from 'workerpool';
import { ownModule } from '../../package';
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
/** A process grows as it works, because V8 collects old garbage late and keeps the space. So it is replaced. */
export const TASKS_A_PROCESS = 150;

/**
 * Runs the functions of a module in other processes, which stay warm from task to task. Threads would not do:
 * one that exhausts its heap can abort the whole process.
 */
export function startWorkers<Own extends Tasks>(module: string, count: number): Workers<Own> {
  const start = (): Pool => startPool([module], count);
  let pool = start();
  let isAbandoned = false;
  /** Settles when the latest replacement of the processes is over. */
  let ready = Promise.resolve();
  const givenToPool: Promise<unknown>[] = [];

  // The old processes end before the new ones start, so that their memory is never needed at once.
  const replaceAfter = async (tasks: Promise<unknown>[]): Promise<void> => {
    await Promise.all(tasks);
    await pool.terminate();
    if (!isAbandoned) pool = start();
  };
  const attempt = (task: string, args: unknown[]): Promise<unknown> => {
    if (givenToPool.length === count * TASKS_A_PROCESS) ready = replaceAfter(givenToPool.splice(0));
    const result = ready.then(() => {
      if (isAbandoned) throw new Error('it was stopped');
      return runIn(pool, task, args);
    });
    givenToPool.push(result.catch(() => undefined));
    return result;
  };
  return {
    run: (task, ...args) =>
      attempt(task, args).catch((error: Error) =>
        error.message.startsWith(AT_LIMIT) ? Promise.reject(error) : attempt(task, args),
      ) as ReturnType<Own[typeof task]>,
    close: () => ready.then(async () => void (await pool.terminate())),
    abandon() {
      isAbandoned = true;
      void pool.terminate(true, 1).catch(() => undefined);
    },
  };
}

function startPool(forkArgs: string[], count: number): Pool {
  const script = ownModule('harness/judge/pool/process');
  return workerpool.pool(script, {
    workerType: 'process',
    minWorkers: count,
    maxWorkers: count,
    workerTerminateTimeout: CLOSING_MILLISECONDS,
    forkArgs,
    forkOpts: {
      execArgv: [
        // A young generation that starts small is collected many times before it has grown.
        '--min-semi-space-size=16',
        // Node 20 would spend more time optimising the TypeScript compiler than running it. Later ones lack this flag.
        ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=2000000'] : []),
        ...(script.endsWith('.ts') ? ['--require', require.resolve('ts-node/register')] : []),
      ],
      serialization: 'advanced',
      // A worker uses no network, and reading these would double the time that Node takes to start.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    },
    // A process that aborts prints its native stack, which is of no use to a user. This takes it off the terminal.
    emitStdStreams: true,
  });
}

async function runIn(pool: Pool, task: string, args: unknown[]): Promise<unknown> {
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
}
