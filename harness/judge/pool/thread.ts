import { createRequire } from 'node:module';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '../../input-error';
import { requireCached, saveCodeCaches } from './code-cache';

export type Reply = { readonly value: unknown } | { readonly fault: string };

const [port, file] = [parentPort as MessagePort, (workerData as { tasks: string }).tasks];
const tasks = (file.endsWith('.ts') ? createRequire(__filename)(file) : requireCached(file)) as Record<
  string,
  (...args: unknown[]) => Promise<unknown>
>;

port.on('message', (message: { task: string; args: unknown[] } | 'close') => {
  if (message === 'close') {
    saveCodeCaches();
    return port.close();
  }
  tasks[message.task](...message.args).then(
    (value) => port.postMessage({ value } satisfies Reply),
    (error: unknown) => port.postMessage({ fault: messageOf(error) } satisfies Reply),
  );
});
