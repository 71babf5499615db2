import { area, type Size } from '../../../../spec/life/board';
import { busiestLoop } from '../../../judge/compile/program';
import type { Setup, ViewerFault, WorkerAnswer, WorkerCommand } from '../protocol';

/** Long enough for a slow solution on a slow machine, and short enough that nobody wonders. */
function patience(size: Size): number {
  return 2000 + area(size) / 10;
}

/** The worker in which the student's code runs. It is stopped if it does not answer. */
export class Runner {
  timesStopped = 0;
  private worker?: Worker;
  private turns = new Uint32Array();

  constructor(private readonly setup: Setup) {}

  /** False until a board is loaded, and again after the worker had to be stopped. */
  get isRunning(): boolean {
    return this.worker !== undefined;
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  ask(command: WorkerCommand, size: Size): Promise<WorkerAnswer> {
    const worker = (this.worker ??= this.start());
    return new Promise((resolve) => {
      const giveUp = (fault: Omit<ViewerFault, 'operation'>): void => {
        clearTimeout(timer);
        this.timesStopped++;
        this.stop();
        resolve({ fault: { ...fault, operation: command.kind } });
      };
      const timer = setTimeout(
        () => giveUp({ kind: 'endless', text: '', loop: busiestLoop(this.turns) }),
        patience(size),
      );
      worker.onerror = ({ message = 'the code could not be loaded', lineno, colno }) =>
        giveUp({ kind: 'threw', text: message, stack: `worker.js:${lineno}:${colno}` });
      worker.onmessage = ({ data }: MessageEvent<WorkerAnswer>) => {
        clearTimeout(timer);
        resolve(data);
      };
      worker.postMessage(command);
    });
  }

  private start(): Worker {
    const worker = new Worker(`worker.js?${this.setup.build}`);
    const Memory = crossOriginIsolated ? SharedArrayBuffer : ArrayBuffer;
    this.turns = new Uint32Array(new Memory(this.setup.loops * Uint32Array.BYTES_PER_ELEMENT) as ArrayBuffer);
    worker.postMessage(this.turns);
    return worker;
  }
}
