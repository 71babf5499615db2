import type { Call } from '../../../spec/observe/calls';
import { DriverState, type Operations } from '../../../spec/observe/sandboxed/driver-state';
import { busiestLoop, type Module } from '../../compile/program';
import { faultOf, type Fault } from './faults';
import { fixChanceAndTime, supplyGlobals } from './globals';
import { Loader, type Factory } from './loader';
import { Printout } from './printing';
import type { Setting } from './setting';

export { freezeOwnBuiltIns } from './globals';

export interface Request {
  readonly calls: readonly Call[];
  /** Whether to load the student's files afresh. */
  readonly reload: boolean;
  /** Whether these calls go on from those of the last request, on the same objects. */
  readonly resume?: boolean;
  readonly listen: boolean;
}

export interface Reply {
  readonly answers: unknown[];
  readonly fault?: Fault;
  readonly output: string;
}

const RESERVE_BYTES = 256 * 1024;

/** Answers the harness's requests, inside the sandbox. Only JSON text passes between it and the harness. */
export class Session {
  private readonly loader: Loader;
  private readonly turns: number[] = [];
  private readonly printout = new Printout();
  private readonly rewind: () => void;
  private readonly setting: Setting;
  private driver?: DriverState;
  private answers: unknown[] = [];
  private operation = 'load';
  /** Given up when memory runs out, to leave room for saying so. */
  private readonly reserve = [new ArrayBuffer(RESERVE_BYTES)];

  constructor(
    global: typeof globalThis,
    private readonly operations: Operations,
    setting: string,
  ) {
    this.setting = JSON.parse(setting) as Setting;
    this.loader = new Loader(global, this.turns, this.printout);
    this.rewind = fixChanceAndTime(global);
    supplyGlobals(global, this.printout);
    // With `eval`, student code could name the probe that the compiler has put beside it.
    Reflect.deleteProperty(global, 'eval');
  }

  /** @param module All of a `Module` but its code, as JSON. */
  define(module: string, factory: Factory): void {
    const { file, imports, loopCount } = JSON.parse(module) as Omit<Module, 'code'>;
    this.loader.define(file, factory, imports);
    // Counting is three times as slow in an array that has had holes.
    for (let loop = 0; loop < loopCount; loop++) this.turns.push(0);
  }

  run(request: string): string {
    const { calls, reload, listen, resume } = JSON.parse(request) as Request;
    const { loader, operations } = this;
    const driver = (resume && this.driver) || new DriverState(loader, operations, this.setting.classes);
    this.driver = driver;
    this.answers = [];
    this.operation = 'load';
    this.printout.reset(listen);
    if (!resume) this.rewind();
    this.turns.fill(0);
    try {
      if (!resume && (!loader.isLoaded || loader.isWatching || (reload && (listen || loader.keepsState)))) {
        loader.load(this.setting.entries);
      }
      for (const call of calls) {
        this.operation = call[0];
        loader.takeMiss();
        this.answers.push(Reflect.apply(operations[call[0]], undefined, call.with(0, driver)));
      }
      return this.reply();
    } catch (thrown) {
      this.reserve.pop();
      const fault = faultOf(thrown, this.operation, driver);
      return this.reply({ ...fault, loop: busiestLoop(this.turns) });
    }
  }

  /** Says how far the last run got, after the harness has had to stop it. */
  aftermath(): string {
    this.reserve.pop();
    return this.reply({
      kind: 'endless',
      operation: this.operation,
      text: '',
      loop: busiestLoop(this.turns),
    });
  }

  /** What istanbul's counters hold, if the program has them. */
  coverage(): string {
    return JSON.stringify(Reflect.get(this.loader.global, '__coverage__') ?? {});
  }

  private reply(fault?: Fault): string {
    return JSON.stringify({ answers: this.answers, fault, output: this.printout.toString() } satisfies Reply);
  }
}
