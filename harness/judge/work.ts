import type { Criterion, JudgingSettings } from '../assignment/assignment';
import type { TestFile } from '../files/submission';
import type { Compilation } from './compile/compile';
import { functionAt, isWithin, type Outline, type Place, samePlace } from './compile/places';
import type { Module } from './compile/program';
import { link, type Linked, withoutProbes } from './compile/script';
import type { Statement } from './compile/statements';
import type { Fault } from './sandbox/fault';
import { Usage } from './tests/limits';
import type { Loading, ProgramSetting, TestFailure } from './tests/protocol';
import type { FileOutcome, TestOutcome } from './tests/run-record';
import { ownMethods } from './tests/test-checks';
import { among, compileTests, moduleNameOf, type TestFiles } from './tests/test-files';
import { askProgram, runTests, type TestRunOptions } from './tests/test-runner';
import { type Crash, type Failure, ranOut, type Run } from './verdict';

/** A test file is run on many programs, so the last few are kept as they were compiled. */
const compiled = new Map<string, TestFiles>();
const MOST_COMPILED = 100;

export interface RunSettings
  extends TestRunOptions, Pick<Loading, 'substitution' | 'focus' | 'shrinks' | 'records' | 'logsCalls'> {
  /** Another form of the program, such as one with an edit. */
  readonly linked?: Pick<Linked, 'program' | 'locate'>;
}

/** One compiled program under one rubric: what the judge and an advisor run tests on. */
export class Work {
  readonly usage = new Usage();
  private readonly tests = new Map<Criterion, TestFiles>();
  private traced?: Linked;
  private plain?: Module[];
  private hasCrashed = false;

  constructor(
    readonly settings: JudgingSettings,
    readonly compilation: Compilation,
  ) {}

  /** Runs a criterion's test file, as mocha would. */
  async run(criterion: Criterion, settings: RunSettings = {}): Promise<Run> {
    if (
      settings.linked ||
      this.hasCrashed ||
      settings.substitution?.inspects ||
      this.testsOf(criterion).inspects
    ) {
      return this.runAs(criterion, settings);
    }
    // Only a crash needs the probes, to find its line and its cause, and the program is faster without them.
    const linked = {
      program: { ...this.compilation.program, modules: this.plainModules() },
      locate: () => [],
    };
    const run = await this.runAs(criterion, { ...settings, linked, endsAtFault: true });
    this.hasCrashed = run.failures.some(({ crash }) => crash);
    return this.hasCrashed ? this.runAs(criterion, settings) : run;
  }

  plainModules(): Module[] {
    return (this.plain ??= this.compilation.scripts.map(withoutProbes));
  }

  private async runAs(criterion: Criterion, settings: RunSettings): Promise<Run> {
    const { outcomes, strayFailure, failure: unloaded } = await this.outcomeOf(criterion, settings);
    const located = (failure: TestFailure, test: Partial<TestOutcome>): Failure => {
      const { title = '', calls = [], test: number } = test;
      const crash = failure.fault && this.crashOf(failure.fault, settings.linked, calls);
      return {
        ...failure,
        title,
        calls,
        test: number,
        crash: crash && { ...crash, isInLoading: failure === unloaded },
      };
    };
    const counting = outcomes.filter(({ state }) => state !== 'skipped');
    const failures = counting.flatMap((each) => (each.failure ? [located(each.failure, each)] : []));
    // Mocha fails a run whose last hook fails, though every test has passed. That counts as one more test.
    const outside = unloaded ?? (failures.length === 0 ? strayFailure : undefined);
    if (outside) failures.push(located(outside, { title: unloaded ? '' : 'after the tests' }));
    const total = counting.length + Number(outside !== undefined);
    return {
      criterion,
      substitution: settings.substitution,
      total,
      failures,
      state: failures.length > 0 ? 'failed' : total > 0 ? 'passed' : 'skipped',
    };
  }

  outcomeOf(
    criterion: Criterion,
    { linked = this.compilation, substitution, focus, shrinks, records, logsCalls, ...options }: RunSettings,
  ): Promise<FileOutcome> {
    const { modules, inspects } = this.testsOf(criterion);
    const files = [moduleNameOf((criterion.files as TestFile[])[0])];
    // Of a built-in criterion only the first failure is shown, and that is shrunk later. Any other test runs as under mocha.
    const isBuiltIn = !criterion.isAdded && this.settings.assignment.isBuiltIn;
    const endsAtFailure = criterion.isAllOrNothing && isBuiltIn;
    const loading = {
      ...this.programSetting(inspects),
      isBuiltIn,
      isTerse: options.isTrial,
      keptAs:
        options.isTrial && focus?.input && !substitution?.inspects
          ? JSON.stringify([files, options.tests, focus.property, substitution])
          : undefined,
      files,
      seed: this.settings.seed,
      substitution,
      focus,
      shrinks: shrinks ?? !(endsAtFailure || options.isTrial),
      records,
      logsCalls,
    };
    return runTests(
      [...linked.program.modules, ...modules],
      { ...loading, target: 'student' },
      { steps: criterion.steps, usage: this.usage, endsAtFailure, ...options },
    );
  }

  /** Runs a failed test again, to shrink its input and to see its calls and the lines that they run. */
  async inDetail({ criterion, substitution }: Run, failure: Failure): Promise<Failure> {
    const { test } = failure;
    if (failure.trace) return failure;
    if (this.usage.hasHung && ranOut(failure.crash)) return { ...failure, trace: new Map() };
    const linked = this.withCounters();
    const settings = {
      linked,
      substitution,
      records: true,
      logsCalls: !criterion.isDesign,
      endsAtFailure: false,
    };
    const earlier = Array.from({ length: test ?? 0 }, (_, number) => number);
    for (const after of earlier.length > 0 ? [[], earlier] : [[]]) {
      for (const shrinks of failure.focus && !ranOut(failure.crash) ? [true, false] : [false]) {
        const { failures } = await this.run(criterion, {
          ...settings,
          shrinks,
          tests: test === undefined ? undefined : [...after, test],
        });
        const again = failures.find((each) => each.test === test);
        if (again && ranOut(again.crash) === ranOut(failure.crash)) {
          const ran = Object.entries(again.record?.ran ?? {});
          return {
            ...again,
            after,
            trace: new Map(ran.map(([member, numbers]) => [member, this.statementsNumbered(numbers)])),
          };
        }
      }
    }
    return failure;
  }

  /** The program with a counter on each statement. */
  withCounters(): Linked {
    return (this.traced ??= link(this.compilation.scripts, true));
  }

  statementsNumbered(numbers: readonly number[]): Set<Statement> {
    const places = this.withCounters().program.statements;
    const lines = new Set(numbers.map((number) => `${places[number]?.file}:${places[number]?.line}`));
    return new Set(this.compilation.statements().filter(({ file, line }) => lines.has(`${file}:${line}`)));
  }

  /** Puts a question to the advisor's own code in the sandbox. */
  ask(
    question: unknown,
    steps: number,
    { program }: Pick<Linked, 'program'> = this.compilation,
  ): { answer?: unknown; fault?: Fault } {
    const request = { kind: 'question', question, ...this.programSetting(false), classes: [] } as const;
    return askProgram(program.modules, request, steps, this.usage);
  }

  /** @param calls The methods that the test calls, of which one may be missing. */
  crashOf(
    { stack = '', loop, ...fault }: Fault,
    { locate, program }: Pick<Linked, 'program' | 'locate'> = this.compilation,
    calls: readonly string[] = [],
  ): Crash {
    const { outline, unwritten } = this.compilation;
    const [innermost, ...callers] = framesOf(fault, locate(stack), outline);
    if (!innermost && /not a (function|constructor)/.test(fault.text)) {
      const [name] = this.compilation.brokenSignatures
        .map((each) => each.name)
        .filter((each) => calls.includes(each) || !outline.classes.length);
      const text =
        name ?? ownMethods(calls).find((each) => !outline.functions.some((other) => other.name === each));
      return { kind: 'missing', text: text ?? '' };
    }
    // Code that is stopped may be anywhere in or under the loop at fault, which is the one that has turned most.
    const blamesLoop = loop !== undefined && (fault.kind === 'endless' || fault.kind === 'out-of-memory');
    const isStub = fault.kind === 'threw' && innermost && unwritten.some((each) => isWithin(innermost, each));
    return {
      ...fault,
      kind: isStub ? 'stub' : fault.kind,
      callers,
      place: (blamesLoop ? program.loops[loop] : undefined) ?? innermost,
    };
  }

  testsOf(criterion: Criterion): TestFiles {
    if (!this.tests.has(criterion)) {
      const underTest = this.compilation.scripts.map(({ file }) => file);
      const key = JSON.stringify([
        criterion.files?.map(({ name, text, imports }) => [name, text, imports]),
        underTest,
      ]);
      if (compiled.size > MOST_COMPILED) compiled.clear();
      if (!compiled.has(key)) compiled.set(key, compileTests(criterion.files ?? [], among(underTest)));
      this.tests.set(criterion, compiled.get(key) as TestFiles);
    }
    return this.tests.get(criterion) as TestFiles;
  }

  /** In a built-in assignment, a wrong export costs `signatures`, and the class is then run as though it were right. */
  private programSetting(inspects: boolean): ProgramSetting {
    const { variant, assignment } = this.settings;
    return {
      variant,
      forgivesExports: assignment.isBuiltIn,
      classes: inspects ? this.compilation.outline.classes : undefined,
    };
  }
}

/** The student's lines in a stack trace, beginning with the one that is to blame. */
function framesOf({ kind, text }: Fault, frames: Place[], outline: Outline): Place[] {
  if (kind === 'too-deep') {
    // The room may run out in any call. The one that comes back to itself is the first that stands there twice.
    const repeated = frames.findIndex((one, index) =>
      frames.slice(index + 1).some((other) => samePlace(one, other)),
    );
    return frames.slice(Math.max(repeated, 0));
  }
  // An error of the student's own class begins its trace in that class's constructor, and not where it is thrown.
  const thrower = frames.findIndex((each) => {
    const { name, owner = '' } = functionAt(outline, each) ?? {};
    return name !== 'constructor' || !/(Error|Exception)$/.test(owner);
  });
  return /^(Type|Reference)Error/.test(text) ? frames : frames.slice(Math.max(thrower, 0));
}
