import { type Judges, startJudges } from '../judges';

export interface RunOptions {
  /** Stops the work. The promise then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** @internal Supplies the worker processes, so that tests and watch mode can keep theirs. */
  readonly startJudges?: (count: number) => Judges;
}

export function whenAborted(signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) =>
    signal?.aborted ? resolve() : signal?.addEventListener('abort', () => resolve(), { once: true }),
  );
}

/** Does some work with worker processes and closes them: at once if it goes wrong or is aborted. */
export async function withJudges<T>(
  { signal, startJudges: start = startJudges }: RunOptions,
  count: number,
  work: (judges: Judges) => Promise<T>,
): Promise<T> {
  const judges = start(count);
  const aborted = whenAborted(signal);
  try {
    const done = await Promise.race([
      work(judges),
      aborted.then(() => Promise.reject(signal?.reason as Error)),
    ]);
    // From here an abort cuts short only the closing, and what has been done is kept.
    await Promise.race([judges.close(), aborted]);
    return done;
  } finally {
    judges.abandon();
  }
}

/** For work that is done many times with the same processes, which it must leave open. */
export function keptOpen(judges: Judges): () => Judges {
  return () => ({ run: judges.run, close: () => Promise.resolve(), abandon: () => undefined });
}

/** Starts no process until there is something to run, which after a change of overrides there is not. */
export function startedWhenNeeded({ signal, startJudges: start = startJudges }: RunOptions): RunOptions {
  const lazily = (count: number): Judges => {
    let judges: Judges | undefined;
    let isAbandoned = false;
    return {
      run: (task, ...args) => {
        if (isAbandoned) throw new Error('it was stopped');
        return (judges ??= start(count)).run(task, ...args);
      },
      close: async () => judges?.close(),
      abandon: () => ((isAbandoned = true), judges?.abandon()),
    };
  };
  return { signal, startJudges: lazily };
}
