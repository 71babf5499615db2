// A second thread for a worker that has the machine to itself. It plays the samples while the worker makes the other checks.
import { workerData, type MessagePort } from 'node:worker_threads';
import { assignmentNamed, ASSIGNMENTS } from '../intake/assignment';
import { CHEAP_LOAD_STEPS, stepsFor } from './budget';
import { within } from './deadline';
import type { Engine, EngineReply } from './engine';
import type { Reply, Request } from './guest/session';
import { quickJsEngines } from './quickjs';
import { LONGEST_WAIT_MILLISECONDS, type SpareRequest } from './spare';

/** The threads share QuickJS's machine code. Running this makes V8 optimise that while the worker is still compiling. */
const WARM_UP = `class Item { list = []; get() { return this.list.length > 1; } }
  for (let round = 0; round < 100; round++) {
    const items = Array.from({ length: 30 }, () => new Item());
    items.forEach((item, index) => item.list.push(index, items[Math.max(index - 1, 0)]));
    for (const item of items) for (const other of items.slice(0, 3)) item.get(other);
    JSON.parse(JSON.stringify({ rows: items.map((item) => [item.get(), round]) }));
  }`;

async function warmUp(): Promise<void> {
  const engines = quickJsEngines(ASSIGNMENTS[0]);
  await engines.stock();
  const code = `(() => { ${WARM_UP} })()`;
  engines.start([{ file: '', code, loopCount: 0, imports: {} }]).close();
}

/** It stops at the first run that goes wrong, which the worker then makes itself, to find the line. */
function replyTo(engine: Engine, runs: SpareRequest['runs']): EngineReply[] {
  const replies: EngineReply[] = [];
  for (const { calls, cells } of [{ calls: [], cells: 0 }, ...runs]) {
    const request: Request = { calls, listen: false, reload: true };
    const answer = engine.run(JSON.stringify(request), stepsFor(calls.length, cells));
    const isSlowToLoad = calls.length === 0 && answer.steps > CHEAP_LOAD_STEPS;
    if (isSlowToLoad || answer.exhausted || !answer.reply || (JSON.parse(answer.reply) as Reply).fault) break;
    replies.push(answer);
  }
  engine.close();
  return replies.slice(1);
}

async function answer({ assignment, modules, runs, port, isDone }: SpareRequest): Promise<void> {
  try {
    const engines = quickJsEngines(assignmentNamed(assignment));
    await engines.stock();
    port.postMessage(within(LONGEST_WAIT_MILLISECONDS, () => replyTo(engines.start(modules), runs))?.value);
  } catch {
    // The worker meets the same error, and reports it.
  }
  Atomics.store(isDone, 0, 1);
  Atomics.notify(isDone, 0);
  port.close();
}

let work = warmUp();
(workerData as MessagePort).on(
  'message',
  (request: SpareRequest) => (work = work.then(() => answer(request))),
);
