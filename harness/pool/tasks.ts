import { specCoverage } from '../coverage/spec-coverage';
import { grade } from '../run/grade';

/** What a worker can be asked to do. Arguments and results are plain data. */
export const TASKS = { grade, specCoverage };

export type Tasks = typeof TASKS;

export interface Job {
  readonly task: keyof Tasks;
  readonly args: readonly unknown[];
}

export type JobReply = { readonly value: unknown } | { readonly fault: string };
