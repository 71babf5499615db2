import type { Assignment } from '../../spec/assignment/assignment';
import type { Call } from '../../spec/observe/calls';
import type { Outline, Place } from '../../spec/observe/outline';
import type { Advice } from '../../spec/observe/subject';
import {
  ranOut,
  type Crash,
  type Outcome,
  type Problem,
  type Run,
  type Signature,
  type Subject,
} from '../../spec/observe/subject';
import type { Compilation } from '../compile/compile';
import type { Module } from '../compile/program';
import { CHEAP_LOAD_STEPS, FULL_BUDGET, millisecondsFor, OverLimit, stepsFor, type Budget } from './budget';
import { hasWorkedFor, now, secondsWorkedSince, within, type Moment } from './deadline';
import { OutOfStock, Unparsable, type Engine, type EngineReply, type Engines } from './engine';
import type { Fault } from './guest/faults';
import type { Reply, Request } from './guest/session';
import { quickJsEngines } from './quickjs';

interface Answered extends Outcome {
  readonly output: string;
}

interface Pending {
  readonly key: string;
  readonly calls: readonly Call[];
  /** The answers to the earlier calls that these go on from. */
  readonly done: readonly unknown[];
  readonly steps: number;
  readonly since: Moment;
}

/** For calls that were stopped, or never begun, with nothing known of how far they got. */
function outOfTime(calls: readonly Call[]): Crash {
  return { kind: 'endless', operation: calls[0]?.[0] ?? 'load', text: '' };
}

function unanswered(crash: Crash): Answered {
  return { answers: [], output: '', crash };
}

function keyOf(calls: readonly Call[], listen: boolean): string {
  return `${listen}${JSON.stringify(calls)}`;
}

export function sandboxFor(assignment: Assignment, compilation: Compilation, budget?: Budget): Sandbox {
  return new Sandbox(compilation, quickJsEngines(assignment), budget);
}

/** A compiled submission, answering the spec's questions within a budget. */
export class Sandbox implements Subject {
  readonly problems: readonly Problem[];
  readonly brokenSignatures: readonly Signature[];
  readonly advice: readonly Advice[];
  readonly outline: Outline;
  private modules: readonly Module[];
  private engine?: Engine;
  private loadSteps = 0;
  /** Runs are independent, so the same calls are never made twice. */
  private readonly known = new Map<string, Answered>();
  /** Calls that are known to run out, with what they give. Any that begin the same way would too. */
  private readonly knownToRunOut: [prefix: string, Answered][] = [];
  /** The last run that finished, which a run that begins with the same calls can go on from. */
  private last?: { readonly engine: Engine; readonly prefix: string; readonly answers: readonly unknown[] };
  private pending?: Pending;
  /** The runs that another thread has started. Each waits for its reply, if it gets one. */
  private readonly announced = new Map<string, () => EngineReply | undefined>();
  /** Whether the clock has had to stop a run. */
  hasHung = false;
  private stepsUsed = 0;
  private readonly started = now();

  constructor(
    private readonly compilation: Compilation,
    private readonly engines: Engines,
    private readonly budget: Budget = FULL_BUDGET,
  ) {
    this.problems = compilation.problems;
    this.brokenSignatures = compilation.brokenSignatures;
    this.advice = compilation.advice;
    this.outline = compilation.outline;
    this.modules = compilation.program.modules;
  }

  run(calls: readonly Call[], cells: number): Outcome {
    return this.ask(calls, cells, false);
  }

  announce(runs: readonly Run[]): void {
    const replies = this.engines.startElsewhere?.(this.modules, runs);
    for (const [index, { calls }] of runs.entries()) {
      this.announced.set(keyOf(calls, false), () => replies?.()[index]);
    }
  }

  outputOf(calls: readonly Call[], cells: number): Promise<string> {
    return this.guard(() => this.ask(calls, cells, true).output);
  }

  locate(stack: string): Place[] {
    return this.compilation.locate(stack);
  }

  /** Runs other code from now on, in the same engine, which is far quicker than a new sandbox. */
  replace(modules: readonly Module[]): void {
    const changed = modules.filter((module) => !this.modules.includes(module));
    this.modules = modules;
    this.known.clear();
    this.announced.clear();
    this.knownToRunOut.length = 0;
    this.last = undefined;
    try {
      if (!this.engine?.isSpent) for (const module of changed) this.engine?.define(module);
    } catch (error) {
      if (!(error instanceof Unparsable)) throw error;
      this.close();
    }
  }

  coverage(): string {
    return this.engine?.coverage() ?? '{}';
  }

  close(): void {
    this.engine?.close();
    this.engine = undefined;
  }

  /** What a check has asked so far is remembered, so one that is started again resumes where it was. */
  async guard<T>(check: () => T): Promise<T> {
    for (;;) {
      await this.engines.stock();
      try {
        return this.onTheClock(check);
      } catch (error) {
        if (!(error instanceof OutOfStock)) throw error;
      }
    }
  }

  /** A timer for each run would cost as much as the run, so one stands over the whole check. */
  private onTheClock<T>(check: () => T): T {
    for (let allowed = millisecondsFor(stepsFor(0, 0), this.hasHung) * 1.25; ;) {
      const done = within(allowed, check);
      if (done) return done.value;
      const pending = this.pending;
      if (pending && hasWorkedFor(millisecondsFor(pending.steps, this.hasHung), pending.since)) {
        this.hasHung = true;
        const reply = within(1000, () => this.engine?.aftermath())?.value;
        this.remember(
          pending.key,
          this.interpret({ reply, exhausted: 'endless', steps: 0 }, pending.calls, pending.done),
        );
        allowed = millisecondsFor(stepsFor(0, 0), true) * 1.25;
      } else {
        // The check was only slow.
        allowed *= 2;
      }
      // It may have been stopped anywhere in the engine's own code.
      this.engine = undefined;
      this.pending = undefined;
    }
  }

  private ask(calls: readonly Call[], cells: number, listen: boolean): Answered {
    const key = keyOf(calls, listen);
    const known = this.known.get(key) ?? this.knownToRunOut.find(([prefix]) => key.startsWith(prefix))?.[1];
    if (known) return known;
    const { steps, seconds } = this.budget.inAll;
    if (this.stepsUsed > steps) throw new OverLimit(`it needed more than ${steps / 1e6} million steps`);
    if (secondsWorkedSince(this.started) > seconds) {
      throw new OverLimit(`it ran for more than ${seconds / 60} minutes`);
    }
    const early = this.announced.get(key)?.();
    this.stepsUsed += early?.steps ?? 0;
    return this.remember(key, early ? this.interpret(early, calls) : this.perform(key, calls, cells, listen));
  }

  private perform(key: string, calls: readonly Call[], cells: number, listen: boolean): Answered {
    const earlier = this.engine;
    const engine = this.loadedEngine(key, listen);
    if (!('run' in engine)) return engine;
    const steps = this.budget.forRun(calls.length, cells) + this.loadSteps * 2;
    const done =
      this.last?.engine === engine && !listen && key.startsWith(this.last.prefix) ? this.last.answers : [];
    const request = {
      calls: calls.slice(done.length),
      resume: done.length > 0,
      listen,
      reload: this.loadSteps <= CHEAP_LOAD_STEPS,
    };
    const answer = this.send(engine, key, request, steps, done);
    // QuickJS collects garbage by the number of objects and not by their size, so the memory may be full of
    // what earlier runs have left. Only a run that fills a new engine is to blame.
    if (answer.exhausted === 'out-of-memory' && engine === earlier) {
      this.engine = undefined;
      return this.perform(key, calls, cells, listen);
    }
    const answered = this.interpret(answer, request.calls, done);
    if (!answered.crash) {
      this.last = { engine, prefix: `${key.slice(0, -']'.length)},`, answers: answered.answers };
    }
    return answered;
  }

  /** An engine with the student's files loaded, or what went wrong in loading them. */
  private loadedEngine(key: string, listen: boolean): Engine | Answered {
    if (this.engine && !this.engine.isSpent) return this.engine;
    try {
      this.engine = this.engines.start(this.modules);
    } catch (error) {
      if (!(error instanceof Unparsable)) throw error;
      const [place] = this.locate(error.stack ?? '');
      return unanswered({ kind: 'threw', operation: 'load', text: error.message, place });
    }
    const answer = this.send(this.engine, key, { calls: [], listen, reload: true }, this.budget.toLoad);
    const loaded = this.interpret(answer, []);
    this.loadSteps = answer.steps;
    if (!loaded.crash) return this.engine;
    this.close();
    return loaded;
  }

  private send(
    engine: Engine,
    key: string,
    request: Request,
    steps: number,
    done: readonly unknown[] = [],
  ): EngineReply {
    this.last = undefined;
    this.pending = { key, calls: request.calls, done, steps, since: now() };
    const answer = engine.run(JSON.stringify(request), steps);
    const reply = answer.reply ?? engine.aftermath();
    this.pending = undefined;
    this.stepsUsed += answer.steps;
    return { ...answer, reply };
  }

  private interpret(
    { reply, exhausted, stack }: EngineReply,
    calls: readonly Call[],
    done: readonly unknown[] = [],
  ): Answered {
    const unknown: Reply = { answers: [], output: '', fault: outOfTime(calls) };
    const { answers, output, fault } = reply === undefined ? unknown : (JSON.parse(reply) as Reply);
    const crash =
      fault && this.traced({ ...fault, kind: exhausted ?? fault.kind, stack: fault.stack ?? stack });
    return { answers: [...done, ...answers], output, crash };
  }

  private traced({ stack = '', loop, ...crash }: Fault): Crash {
    const [innermost, ...callers] = this.budget.findsLines ? this.locate(stack) : [];
    // Code that is stopped may be anywhere in or under the loop at fault, which is the one that has turned most.
    const blamesLoop = loop !== undefined && (crash.kind === 'endless' || crash.kind === 'out-of-memory');
    return {
      ...crash,
      callers,
      place: (blamesLoop ? this.compilation.program.loops[loop] : undefined) ?? innermost,
    };
  }

  private remember(key: string, answered: Answered): Answered {
    this.known.set(key, answered);
    const mode = key.slice(0, key.indexOf('['));
    if (answered.crash?.operation === 'load') this.knownToRunOut.push([mode, answered]);
    else if (ranOut(answered.crash)) {
      const calls = JSON.parse(key.slice(mode.length)) as unknown[];
      const untilCrash = JSON.stringify(calls.slice(0, answered.answers.length + 1));
      this.knownToRunOut.push([mode + untilCrash.slice(0, -']'.length), answered]);
    }
    return answered;
  }
}
