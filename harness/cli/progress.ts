import { SingleBar } from 'cli-progress';
import type { Console } from './console';

export interface Progress {
  show(done: number, total: number): void;
  stop(): void;
}

/** A bar on a terminal, and in a log a line every few seconds. */
export function progressBar({ stderr }: Console): Progress {
  const bar = new SingleBar({
    stream: stderr as NodeJS.WritableStream,
    format: stderr.isTTY ? 'Grading {bar} {value}/{total}' : 'Grading {value}/{total}',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 30,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: 5000,
  });
  return {
    show: (done, total) => (done === 0 ? bar.start(total, 0) : bar.update(done)),
    stop: () => bar.stop(),
  };
}
