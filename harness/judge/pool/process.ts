// A worker process. It hands each task to a thread, since only a thread's stack size can be chosen on every system.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import workerpool from 'workerpool';
import { ownModule } from '../../package';
import { AT_LIMIT } from './limit';
import type { Reply } from './thread';

/**
 * The stack is large so that QuickJS's own limit is met first, at the same depth on every machine. The young
 * generation is large so that most of what one submission leaves is collected there, which is cheap.
 */
const RESOURCE_LIMITS = { stackSizeMb: 64, maxOldGenerationSizeMb: 320, maxYoungGenerationSizeMb: 48 };
/** The sandbox stops student code. This is for the compiler, which has no limit of its own. */
const LONGEST_TASK_SECONDS = 600;

const [tasks] = process.argv.slice(2);
let thread: Worker | undefined = startThread();

function startThread(): Worker {
  const started = new Worker(ownModule('harness/judge/pool/thread'), {
    workerData: { tasks },
    resourceLimits: RESOURCE_LIMITS,
  });
  const forget = (): void => void (thread === started && (thread = undefined));
  return started.on('error', forget).on('exit', forget);
}

async function run(task: string, args: unknown[]): Promise<unknown> {
  const worker = (thread ??= startThread());
  const done = new AbortController();
  const { signal } = done;
  const start = process.cpuUsage();
  let seconds = 0;
  // Processor time is counted, and not the clock, so that a busy or suspended machine costs nobody a grade.
  const timer = setInterval(() => {
    const { user, system } = process.cpuUsage(start);
    seconds = (user + system) / 1e6;
    if (seconds > LONGEST_TASK_SECONDS) void worker.terminate();
  }, 1000);
  worker.postMessage({ task, args });
  try {
    const stopped = once(worker, 'exit', { signal }).then((): Reply[] => [
      {
        fault:
          seconds > LONGEST_TASK_SECONDS
            ? `${AT_LIMIT}it took more than ${LONGEST_TASK_SECONDS / 60} minutes of processor time`
            : 'its worker stopped',
      },
    ]);
    const [reply] = (await Promise.race([once(worker, 'message', { signal }), stopped])) as Reply[];
    if ('value' in reply) return reply.value;
    throw new Error(reply.fault);
  } catch (error) {
    thread = undefined;
    void worker.terminate();
    throw (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY'
      ? new Error(`${AT_LIMIT}the compiler ran out of memory`)
      : error;
  } finally {
    clearInterval(timer);
    done.abort();
  }
}

/** Lets the thread end by itself, so that nyc can write what it covered. */
async function onTerminate(): Promise<void> {
  thread?.postMessage('close');
  if (thread) await once(thread, 'exit').catch(() => undefined);
}

// Ctrl+C reaches every process in the terminal. The parent decides what becomes of this one.
process.on('SIGINT', () => undefined);
workerpool.worker({ run }, { onTerminate });
