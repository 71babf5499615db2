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
  private giveUpWaiting?: () => void;

  constructor(private readonly setup: Setup) {}

  /** False until a board is loaded, and again after the worker had to be stopped. */
  get isRunning(): boolean {
    return this.worker !== undefined;
  }

  /** Stops the worker at once if a command is under way, which then gets an empty answer. */
  interrupt(): void {
    this.giveUpWaiting?.();
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  ask(command: WorkerCommand, size: Size): Promise<WorkerAnswer> {
    const worker = (this.worker ??= this.start());
    return new Promise((resolve) => {
      const finish = (answer: WorkerAnswer): void => {
        clearTimeout(timer);
        this.giveUpWaiting = undefined;
        resolve(answer);
      };
      const giveUp = (fault?: Omit<ViewerFault, 'operation'>): void => {
        this.timesStopped++;
        this.stop();
        finish({ fault: fault && { ...fault, operation: command.kind } });
      };
      this.giveUpWaiting = giveUp;
      const timer = setTimeout(
        () => giveUp({ kind: 'endless', text: '', loop: busiestLoop(this.turns) }),
        patience(size),
      );
      worker.onerror = ({ message = 'the code could not be loaded', lineno, colno }) =>
        giveUp({ kind: 'threw', text: message, stack: `worker.js:${lineno}:${colno}` });
      worker.onmessage = ({ data }: MessageEvent<WorkerAnswer>) => finish(data);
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
