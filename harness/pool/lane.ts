import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../input-error';
import { ownModule } from '../package';
import { TOTAL_MILLISECONDS } from '../sandbox/budget';
import type { Job, JobReply, Tasks } from './tasks';

/**
 * The stack is large so that QuickJS's own limit is met first, at the same depth on every machine. The young
 * generation is large so that most of what one submission leaves is collected there, which is cheap.
 */
const RESOURCE_LIMITS = { stackSizeMb: 64, maxOldGenerationSizeMb: 320, maxYoungGenerationSizeMb: 48 };
/** The sandbox stops student code. This is for the compiler, which has no limit of its own. */
const LONGEST_JOB_MILLISECONDS = TOTAL_MILLISECONDS + 60_000;
const TRIES = 2;

export function startWorker(): Worker {
  const file = ownModule('harness/pool/worker');
  const execArgv = file.endsWith('.ts') ? ['--require', require.resolve('ts-node/register')] : undefined;
  return new Worker(file, { execArgv, resourceLimits: RESOURCE_LIMITS });
}

/** One worker thread, which keeps its compiler warm from job to job and is replaced if it dies. */
export class Lane {
  private worker?: Worker;
  private isAbandoned = false;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly start: () => Worker = startWorker) {
    this.ready();
  }

  /** Jobs run one at a time, in the order given. One that fails is tried again in a new worker, and then rejects. */
  run<Task extends keyof Tasks>(task: Task, ...args: Parameters<Tasks[Task]>): ReturnType<Tasks[Task]> {
    const result = this.queue.then(() => this.tryJob({ task, args }, TRIES));
    this.queue = result.catch(() => undefined);
    return result as ReturnType<Tasks[Task]>;
  }

  /** Lets the worker end by itself, so that nyc can write what it covered. */
  async close(): Promise<void> {
    await this.queue;
    const { worker } = this;
    if (!worker) return;
    worker.postMessage('close');
    await once(worker, 'exit').catch(() => undefined);
  }

  /** Stops at once. Jobs that are waiting or under way never end. */
  abandon(): void {
    this.isAbandoned = true;
    this.dropWorker();
  }

  private dropWorker(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private ready(): Worker {
    if (this.worker) return this.worker;
    const worker = (this.worker = this.start());
    const forget = (): void => void (this.worker === worker && (this.worker = undefined));
    return worker.on('error', forget).on('exit', forget);
  }

  private async tryJob(job: Job, tries: number): Promise<unknown> {
    const reply = this.isAbandoned ? undefined : await this.send(job);
    if (!reply || this.isAbandoned) return new Promise(() => undefined);
    if ('value' in reply) return reply.value;
    this.dropWorker();
    if (tries > 1) return this.tryJob(job, tries - 1);
    throw new Error(reply.fault);
  }

  private async send(job: Job): Promise<JobReply> {
    const worker = this.ready();
    const done = new AbortController();
    const { signal } = done;
    const timer = setTimeout(() => void worker.terminate(), LONGEST_JOB_MILLISECONDS);
    worker.postMessage(job);
    try {
      const ended = once(worker, 'exit', { signal }).then(() => [{ fault: 'its worker stopped' }]);
      const [reply] = await Promise.race([once(worker, 'message', { signal }), ended]);
      return reply as JobReply;
    } catch (error) {
      return { fault: messageOf(error) };
    } finally {
      clearTimeout(timer);
      done.abort();
    }
  }
}

/** Works through items on several lanes at once, and gives the results in the items' order. */
export async function inLanes<Item, Done>(
  lanes: readonly Lane[],
  items: readonly Item[],
  work: (item: Item, lane: Lane) => Promise<Done>,
): Promise<Done[]> {
  const results: Done[] = [];
  const waiting = items.entries();
  await Promise.all(
    lanes.map(async (lane) => {
      for (const [index, item] of waiting) results[index] = await work(item, lane);
    }),
  );
  return results;
}
