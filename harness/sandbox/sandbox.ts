import type { Assignment } from '../../spec/assignment';
import {
  ranOut,
  type Call,
  type Crash,
  type Outcome,
  type Outline,
  type Place,
  type Problem,
  type Signature,
  type Subject,
} from '../../spec/subject';
import type { Compilation } from '../compile/compile';
import {
  CHEAP_LOAD_STEPS,
  LOAD_STEPS,
  millisecondsFor,
  stepsFor,
  TOTAL_MILLISECONDS,
  TOTAL_STEPS,
} from './budget';
import { hasWorkedFor, now, within, type Moment } from './deadline';
import { OutOfStock, Unparsable, type Engine, type EngineReply, type Engines } from './engine';
import type { Fault } from './guest/faults';
import type { Reply, Request } from './guest/session';
import { quickJsEngines } from './quickjs';

interface Heard extends Outcome {
  readonly output: string;
}

interface Flight {
  readonly key: string;
  readonly calls: readonly Call[];
  readonly steps: number;
  readonly since: Moment;
}

/** For calls that were stopped, or never begun, with nothing known of how far they got. */
function outOfTime(calls: readonly Call[]): Crash {
  return { kind: 'endless', operation: calls[0]?.[0] ?? 'load', text: '' };
}

function unanswered(crash: Crash): Heard {
  return { answers: [], output: '', crash };
}

export function sandboxFor(assignment: Assignment, compilation: Compilation): Sandbox {
  return new Sandbox(compilation, quickJsEngines(assignment, compilation.program));
}

/** A compiled submission, answering the spec's questions within a budget. */
export class Sandbox implements Subject {
  readonly problems: readonly Problem[];
  readonly brokenSignatures: readonly Signature[];
  readonly outline: Outline;
  private engine?: Engine;
  private loadSteps = 0;
  /** Runs are independent, so the same calls are never made twice. */
  private readonly known = new Map<string, Heard>();
  /** Calls that are known to run out, with what they give. Any that begin the same way would too. */
  private readonly hopeless: [prefix: string, Heard][] = [];
  private inFlight?: Flight;
  private hasHung = false;
  private stepsUsed = 0;
  private readonly started = performance.now();

  constructor(
    private readonly compilation: Compilation,
    private readonly engines: Engines,
  ) {
    this.problems = compilation.problems;
    this.brokenSignatures = compilation.brokenSignatures;
    this.outline = compilation.outline;
  }

  run(calls: readonly Call[], cells: number): Outcome {
    return this.ask(calls, cells, false);
  }

  overhear(calls: readonly Call[], cells: number): Promise<string> {
    return this.guard(() => this.ask(calls, cells, true).output);
  }

  locate(stack: string): Place[] {
    return this.compilation.locate(stack);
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
    for (let patience = millisecondsFor(stepsFor(0, 0), this.hasHung) * 1.25; ;) {
      const done = within(patience, check);
      if (done) return done.value;
      const flight = this.inFlight;
      if (flight && hasWorkedFor(millisecondsFor(flight.steps, this.hasHung), flight.since)) {
        this.hasHung = true;
        const reply = within(1000, () => this.engine?.aftermath())?.value;
        this.remember(flight, this.hear({ reply, exhausted: 'endless', steps: 0 }, flight.calls));
        patience = millisecondsFor(stepsFor(0, 0), true) * 1.25;
      } else {
        // The check was only slow.
        patience *= 2;
      }
      if (flight) this.engine = undefined;
      this.inFlight = undefined;
    }
  }

  private ask(calls: readonly Call[], cells: number, listen: boolean): Heard {
    const key = `${listen}${JSON.stringify(calls)}`;
    const known = this.known.get(key) ?? this.hopeless.find(([prefix]) => key.startsWith(prefix))?.[1];
    if (known) return known;
    if (this.stepsUsed > TOTAL_STEPS || performance.now() - this.started > TOTAL_MILLISECONDS) {
      return unanswered(outOfTime(calls));
    }
    return this.remember({ key, calls }, this.perform(key, calls, cells, listen));
  }

  private perform(key: string, calls: readonly Call[], cells: number, listen: boolean): Heard {
    const earlier = this.engine;
    const engine = this.loadedEngine(key, listen);
    if (!('run' in engine)) return engine;
    const steps = stepsFor(calls.length, cells) + this.loadSteps * 2;
    const request = { calls, listen, reload: this.loadSteps <= CHEAP_LOAD_STEPS };
    const answer = this.send(engine, key, request, steps);
    // QuickJS collects garbage by the number of objects and not by their size, so the memory may be full of
    // what earlier runs have left. Only a run that fills a new engine is to blame.
    if (answer.exhausted !== 'out-of-memory' || engine !== earlier) return this.hear(answer, calls);
    this.engine = undefined;
    return this.perform(key, calls, cells, listen);
  }

  /** An engine with the student's files loaded, or what went wrong in loading them. */
  private loadedEngine(key: string, listen: boolean): Engine | Heard {
    if (this.engine && !this.engine.isSpent) return this.engine;
    try {
      this.engine = this.engines.start();
    } catch (error) {
      if (!(error instanceof Unparsable)) throw error;
      const [place] = this.locate(error.stack ?? '');
      return unanswered({ kind: 'threw', operation: 'load', text: error.message, place });
    }
    const answer = this.send(this.engine, key, { calls: [], listen, reload: true }, LOAD_STEPS);
    const loaded = this.hear(answer, []);
    this.loadSteps = answer.steps;
    if (!loaded.crash) return this.engine;
    this.engine = undefined;
    return loaded;
  }

  private send(engine: Engine, key: string, request: Request, steps: number): EngineReply {
    this.inFlight = { key, calls: request.calls, steps, since: now() };
    const answer = engine.run(JSON.stringify(request), steps);
    const reply = answer.reply ?? engine.aftermath();
    this.inFlight = undefined;
    this.stepsUsed += answer.steps;
    return { ...answer, reply };
  }

  private hear({ reply, exhausted, stack }: EngineReply, calls: readonly Call[]): Heard {
    const unknown: Reply = { answers: [], output: '', fault: outOfTime(calls) };
    const { answers, output, fault } = reply === undefined ? unknown : (JSON.parse(reply) as Reply);
    const crash =
      fault && this.traced({ ...fault, kind: exhausted ?? fault.kind, stack: fault.stack ?? stack });
    return { answers, output, crash };
  }

  private traced({ stack = '', loop, ...crash }: Fault): Crash {
    const [innermost] = this.locate(stack);
    // Code that is stopped may be anywhere in or under the loop at fault, which is the one that has turned most.
    const blamesLoop = loop !== undefined && (crash.kind === 'endless' || crash.kind === 'out-of-memory');
    return { ...crash, place: (blamesLoop ? this.compilation.program.loops[loop] : undefined) ?? innermost };
  }

  private remember({ key, calls }: Pick<Flight, 'key' | 'calls'>, heard: Heard): Heard {
    this.known.set(key, heard);
    const mode = key.slice(0, key.indexOf('['));
    if (heard.crash?.operation === 'load') this.hopeless.push([mode, heard]);
    else if (ranOut(heard.crash)) {
      const untilCrash = JSON.stringify(calls.slice(0, heard.answers.length + 1));
      this.hopeless.push([mode + untilCrash.slice(0, -']'.length), heard]);
    }
    return heard;
  }
}
