import { SingleBar } from 'cli-progress';
import type { Console } from './console';

export interface Progress {
  advance(): void;
  stop(): void;
}

/** A bar on a terminal, and in a log a line every few seconds. */
export function showProgress({ stderr }: Console, total: number): Progress {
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
  bar.start(total, 0);
  return { advance: () => bar.increment(), stop: () => bar.stop() };
}
