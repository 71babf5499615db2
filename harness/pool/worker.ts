import { parentPort, type MessagePort } from 'node:worker_threads';
import { messageOf } from '../input-error';
import { TASKS, type Job, type JobReply } from './tasks';

const port = parentPort as MessagePort;

port.on('message', (job: Job | 'close') => {
  if (job === 'close') return port.close();
  const task = TASKS[job.task] as (...args: unknown[]) => Promise<unknown>;
  task(...job.args).then(
    (value) => port.postMessage({ value } satisfies JobReply),
    (error: unknown) => port.postMessage({ fault: messageOf(error) } satisfies JobReply),
  );
});
