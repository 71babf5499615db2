import { expect } from 'chai';
import { explainCrash } from './checks/crashes';
import { readBoard, type Reading } from './driver/reading';
import type { Exam } from './exam';
import { sameBoard, type Board } from './life/board';
import { counterexample, type Cases } from './property';
import { ranOut, type Call, type Crash } from './subject';
import type { Explanation, Finding } from './verdict';

/** Calls to make on a submission, and what those of them that read a board should see. */
export interface Scenario {
  readonly lines: readonly Line[];
  /** The number of cells on the largest board. */
  readonly cells: number;
  /** The board to show as the start, if one picture can say it. */
  readonly start?: Board;
}

export interface Line {
  readonly call: Call;
  readonly expected?: Board;
}

/** A scenario, cut short at the first line that went wrong, if one did. */
export interface Trial {
  readonly scenario: Scenario;
  readonly crash?: Crash;
  readonly mismatch?: { readonly expected: Board; readonly actual: Board };
}

export function doing(calls: readonly Call[]): Line[] {
  return calls.map((call) => ({ call }));
}

export function callsOf(scenario: Scenario): Call[] {
  return scenario.lines.map((line) => line.call);
}

export function attempt(exam: Exam, scenario: Scenario): Trial {
  const { answers, crash } = exam.subject.run(callsOf(scenario), scenario.cells);
  const upTo = (index: number): Scenario => ({ ...scenario, lines: scenario.lines.slice(0, index + 1) });
  for (const [index, answer] of answers.entries()) {
    const { expected } = scenario.lines[index];
    if (!expected) continue;
    const actual = readBoard(answer as Reading);
    if (!sameBoard(actual, expected)) return { scenario: upTo(index), mismatch: { expected, actual } };
  }
  return crash ? { scenario: upTo(answers.length), crash } : { scenario };
}

/** The answer to the last of some calls, unless they crash. */
export function lastAnswer<T>({ subject }: Exam, calls: readonly Call[], cells: number): T | undefined {
  const { answers, crash } = subject.run(calls, cells);
  return crash ? undefined : (answers.at(-1) as T);
}

export function answerTo<T>(exam: Exam, scenario: Scenario, call: Call): T | undefined {
  return lastAnswer(exam, [...callsOf(scenario), call], scenario.cells);
}

export function crashIn({ subject }: Exam, calls: readonly Call[], cells: number): Crash | undefined {
  return subject.run(calls, cells).crash;
}

export function trialFails(exam: Exam, scenario: Scenario): boolean {
  return wentWrong(attempt(exam, scenario));
}

export function wentWrong(trial: Trial): boolean {
  return trial.crash !== undefined || trial.mismatch !== undefined;
}

/** One long run is quicker than several short ones, but if it goes wrong a short one says more. */
export function simplestOf(exam: Exam, whole: Scenario, parts: () => Scenario[]): Scenario {
  return (trialFails(exam, whole) && parts().find((part) => trialFails(exam, part))) || whole;
}

/** The simplest case whose scenario goes wrong. A case with no scenario is left out. */
export function failingTrial<T>(
  exam: Exam,
  cases: Cases<T>,
  scenarioFor: (value: T) => Scenario | undefined,
): (Trial & { readonly value: T }) | undefined {
  const trialFor = (value: T): Trial | undefined => {
    const scenario = scenarioFor(value);
    return scenario && attempt(exam, scenario);
  };
  const value = counterexample(
    exam,
    cases,
    (candidate) => {
      const { crash, mismatch } = trialFor(candidate) ?? {};
      expect(crash).to.equal(undefined);
      expect(mismatch?.actual).to.deep.equal(mismatch?.expected);
    },
    (candidate) => ranOut(trialFor(candidate)?.crash),
  );
  return value === undefined ? undefined : { ...(trialFor(value) as Trial), value };
}

/** Puts a trial's evidence to an explanation. A crash explains itself, unless a mistake was named. */
export function findingOf({ scenario, crash, mismatch }: Trial, explanation: Explanation): Finding {
  const boards = { start: scenario.start, ...mismatch };
  if (!crash) return { ...explanation, scenario, boards };
  const itself = explainCrash(crash);
  const named = explanation.diagnosis && !itself.diagnosis;
  const words = named
    ? {
        ...explanation,
        message: `${explanation.message} ${itself.message}`,
        hint: [crash.miss && itself.hint, explanation.hint].filter(Boolean).join(' '),
      }
    : itself;
  return { ...words, scenario, crash, places: crash.place && [crash.place] };
}
