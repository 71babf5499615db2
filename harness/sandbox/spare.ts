// Hands long runs to the spare thread, if this worker has one. A run there gives just what it would here.
import { MessageChannel, receiveMessageOnPort, workerData, type MessagePort } from 'node:worker_threads';
import type { Run } from '../../spec/observe/subject';
import type { Module } from '../compile/program';
import type { EngineReply } from './engine';

export interface SpareRequest {
  readonly assignment: string;
  readonly modules: readonly Module[];
  readonly runs: readonly Run[];
  /** Gets one message: the replies to the runs, as far as they finished. */
  readonly port: MessagePort;
  /** Its one entry is set to 1 after that. */
  readonly isDone: Int32Array;
}

/** After this long the worker makes the runs itself. */
export const LONGEST_WAIT_MILLISECONDS = 2000;
/** Code that names one of these may leave something behind for the next run, so all its runs keep to one engine. */
const TOUCHES_BUILT_INS = /\b(globalThis|prototype)\b/;

/** Starts the runs. @returns A function that waits for their replies. */
export function startOnSpareThread(
  assignment: string,
  modules: readonly Module[],
  runs: readonly Run[],
): () => readonly EngineReply[] {
  const spare = (workerData as { spare?: MessagePort } | null)?.spare;
  if (!spare || modules.some(({ code }) => TOUCHES_BUILT_INS.test(code))) return () => [];
  const { port1, port2: port } = new MessageChannel();
  const isDone = new Int32Array(new SharedArrayBuffer(4));
  spare.postMessage({ assignment, modules, runs, port, isDone } satisfies SpareRequest, [port]);
  let replies: readonly EngineReply[] | undefined;
  return () => {
    if (!replies) Atomics.wait(isDone, 0, 0, LONGEST_WAIT_MILLISECONDS);
    return (replies ??= (receiveMessageOnPort(port1)?.message as EngineReply[] | undefined) ?? []);
  };
}
