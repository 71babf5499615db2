// A submission as the advisor sees it: something to make calls on.
import { area, type Board, sameBoard, type Size } from '../../../spec/life/board';
import type { Game } from '../../../spec/life/game';
import { classNamed, type ClassOutline, type Outline } from '../../judge/compile/places';
import { type Crash, ranOut } from '../../judge/verdict';
import type { Work } from '../../judge/work';
import { once } from '../../once';
import type { Call } from '../calls';
import type { Answer, Question } from '../guest/extension';
import type { PROBES } from '../guest/probes';
import { gameOf } from '../rule-text';
import { type Scenario, scenarioOf } from '../scenario';

export interface CallCrash extends Crash {
  /** The operation that did not finish. */
  readonly operation: string;
}

/** A scenario that has been run, cut short at the first line that went wrong, if one did. */
export interface Tryout {
  readonly scenario: Scenario;
  readonly crash?: CallCrash;
  readonly mismatch?: { readonly expected: Board; readonly actual: Board };
}

export function wentWrong({ crash, mismatch }: Tryout): boolean {
  return crash !== undefined || mismatch !== undefined;
}

/** The reference takes about 30 steps for each cell in a generation. The rest is room for slow solutions. */
const STEPS_FOR = { anyCalls: 300_000, eachCell: 3_000, eachPairOfCells: 10 };

type Probes = typeof PROBES;
type ArgumentsOf<Name extends keyof Probes> =
  Parameters<Probes[Name]> extends [unknown, ...infer Rest] ? Rest : never;

export const subjectOf = once((work: Work) => new Subject(work));

export class Subject {
  readonly game: Game;
  readonly isGrid: boolean;
  readonly classes: { readonly cell: string; readonly board: string };
  /** What `observation` has worked out so far. */
  readonly observed = new Map<unknown, unknown>();
  private readonly known = new Map<string, { answers: unknown[]; crash?: CallCrash }>();
  /** The operations that have had to be stopped, each with how often. */
  private readonly stopped = new Map<string, { crash: CallCrash; times: number }>();

  constructor(readonly work: Work) {
    this.game = gameOf(work.settings.variant);
    this.isGrid = work.settings.assignment.id === 'life-grid';
    this.classes = this.isGrid
      ? { cell: 'LifeCell', board: 'LifeGrid' }
      : { cell: 'Cell', board: 'LifeBoard' };
  }

  get outline(): Outline {
    return this.work.compilation.outline;
  }

  outlineOf(which: 'cell' | 'board'): ClassOutline | undefined {
    return classNamed(this.outline, this.classes[which]);
  }

  /** Makes some calls on code that has not been used before. */
  run(calls: readonly Call[], size: Size): { answers: unknown[]; crash?: CallCrash } {
    const key = JSON.stringify(calls);
    if (!this.known.has(key)) this.known.set(key, this.perform(calls, area(size)));
    return this.known.get(key) as { answers: unknown[] };
  }

  /** The answer to a probe that follows some calls, unless one of them crashes. */
  probe<Name extends keyof Probes>(
    before: readonly Call[],
    size: Size,
    name: Name,
    ...args: ArgumentsOf<Name>
  ): ReturnType<Probes[Name]> | undefined {
    const { answers, crash } = this.run([...before, [name, ...args]], size);
    return crash ? undefined : (answers.at(-1) as ReturnType<Probes[Name]>);
  }

  /** What the last of some calls reads, unless one of them crashes. */
  read(calls: readonly Call[], size: Size): Board | undefined {
    const { answers, crash } = this.run(calls, size);
    return crash ? undefined : (answers.at(-1) as Board);
  }

  /** Makes some calls, and holds what they read against the model. */
  attempt(calls: readonly Call[], start?: Board): Tryout {
    const scenario = scenarioOf(calls, this.game, this.isGrid, start);
    const { answers, crash } = this.run(calls, scenario.size);
    const upTo = (index: number): Scenario => ({ ...scenario, lines: scenario.lines.slice(0, index + 1) });
    for (const [index, actual] of (answers as Board[]).entries()) {
      const { expected } = scenario.lines[index];
      if (expected && !sameBoard(actual, expected)) {
        return { scenario: upTo(index), mismatch: { expected, actual } };
      }
    }
    return crash ? { scenario: upTo(answers.length), crash } : { scenario };
  }

  private perform(calls: readonly Call[], cells: number): { answers: unknown[]; crash?: CallCrash } {
    // What has had to be stopped again and again is taken never to end.
    const endless = calls.findIndex(
      ([name]) => (this.stopped.get(name)?.times ?? 0) >= (this.work.usage.hasHung ? 1 : 3),
    );
    if (endless >= 0) {
      const before = this.run(calls.slice(0, endless), { rows: cells, cols: 1 });
      return { ...before, crash: before.crash ?? this.stopped.get(calls[endless][0])?.crash };
    }
    const steps =
      STEPS_FOR.anyCalls +
      Math.min(calls.length, 20) * cells * (STEPS_FOR.eachCell + cells * STEPS_FOR.eachPairOfCells);
    const question: Question = { isGrid: this.isGrid, calls, reloads: true };
    const { answer, fault: stop } = this.work.ask(question, steps);
    const { answers = [], fault = stop } = (answer ?? {}) as Partial<Answer>;
    if (!fault) return { answers };
    const crash = { ...this.work.crashOf(fault), operation: calls[answers.length]?.[0] ?? '' };
    if (stop && ranOut(stop)) {
      this.stopped.set(crash.operation, {
        crash,
        times: (this.stopped.get(crash.operation)?.times ?? 0) + 1,
      });
    }
    return { answers, crash };
  }
}

/** Makes a question about a submission be worked out only once, for each set of plain arguments. */
export function observation<Args extends unknown[], Found>(
  ask: (subject: Subject, ...args: Args) => Found,
): (subject: Subject, ...args: Args) => Found {
  return (subject, ...args) => {
    if (!subject.observed.has(ask)) subject.observed.set(ask, new Map());
    const [known, key] = [subject.observed.get(ask) as Map<string, Found>, JSON.stringify(args)];
    if (!known.has(key)) known.set(key, ask(subject, ...args));
    return known.get(key) as Found;
  };
}
