import { createRequire } from 'node:module';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { messageOf } from '../input-error';

export type Reply = { readonly value: unknown } | { readonly fault: string };

const port = parentPort as MessagePort;
const tasks = createRequire(__filename)(workerData as string) as Record<
  string,
  (...args: unknown[]) => Promise<unknown>
>;

port.on('message', (message: { task: string; args: unknown[] } | 'close') => {
  if (message === 'close') return port.close();
  tasks[message.task](...message.args).then(
    (value) => port.postMessage({ value } satisfies Reply),
    (error: unknown) => port.postMessage({ fault: messageOf(error) } satisfies Reply),
  );
});
