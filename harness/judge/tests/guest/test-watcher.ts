// Follows the tests as they run, to say of a failure which input it came of, and by which calls.
import fc from 'fast-check';
import { wasInspected } from '../../inspect/program';
import { faultOf } from '../../sandbox/guest/faults';
import type { Loader } from '../../sandbox/guest/loader';
import type { Focus, Loading, TestFailure } from '../protocol';
import { CallRecorder } from './call-recorder';
import { counterexampleIn, describeFailure, isAssertion } from './failures';
import { plainCopyOf } from './values-as-code';

type Property = fc.IRawProperty<unknown[]>;
type Result = Awaited<ReturnType<Property['run']>>;

/** What was known when one input of a property failed. */
interface FailedInput extends Pick<TestFailure, 'focus' | 'fault' | 'record'> {
  readonly error: unknown;
}

export class TestWatcher {
  /** Is given the property in focus if that can be tried again by itself, because the test has made nothing for it. */
  onKeepable?: (tryInput: (input: unknown[]) => void) => void;
  private hasUsedProgram = false;
  private readonly recorder?: CallRecorder;
  /** How many properties the test has begun. */
  private properties = 0;
  /** The input that is being tried, and the last that failed, which after shrinking is the smallest. */
  private trying?: Focus;
  private failed?: FailedInput;

  constructor(
    private readonly loading: Loading,
    private readonly loader: Loader,
    private readonly renewBudget: () => void,
  ) {
    if (loading.records) this.recorder = new CallRecorder(loader.trace);
  }

  /** The exports of one of the student's files, as the tests get them. */
  watched(exportsNow: () => object): object {
    // A property that is kept must get the classes of whichever program is loaded then.
    if (this.onKeepable) {
      return new Proxy(exportsNow(), {
        get: (_, key): unknown => ((this.hasUsedProgram = true), Reflect.get(exportsNow(), key)),
      });
    }
    return this.recorder && this.loading.logsCalls ? this.recorder.wrapExports(exportsNow()) : exportsNow();
  }

  beginTest(): void {
    [this.properties, this.trying, this.failed] = [0, undefined, undefined];
    wasInspected();
    this.renewBudget();
    this.recorder?.beginTest();
  }

  statementsRun(): number[] | undefined {
    return this.recorder?.statementsRun();
  }

  /** Under a substitution, a test that has no input left to try says nothing. */
  isSkipping(thrown: unknown): boolean {
    return this.loading.substitution !== undefined && fc.PreconditionFailure.isFailure(thrown);
  }

  soFar(): Partial<TestFailure> {
    const focus = this.trying;
    return { focus, input: focus?.input && fc.stringify(focus.input), record: this.recorder?.recording() };
  }

  failureOf(thrown: unknown): TestFailure {
    const input = counterexampleIn(thrown);
    const { error, ...known } =
      ((input !== undefined || this.failed?.error === thrown) && this.failed) || this.noted(thrown);
    return { ...describeFailure(error, known.fault), ...known, input, hasInspected: wasInspected() };
  }

  /** Takes the place of `fc.assert`, and hands on to it. */
  assert(property: Property, settings: fc.Parameters<unknown[]> = {}): void | Promise<void> {
    const { focus, substitution, records, isTerse } = this.loading;
    const number = this.properties++;
    if (focus && number < focus.property) return undefined;
    const restart = this.recorder?.mark();
    let [run, tried, hasFailed] = [-1, 0, false];

    const settle = (result: Result): Result => {
      // A substitution may leave out any number of inputs, so long as one is tried.
      if (fc.PreconditionFailure.isFailure(result)) return substitution ? null : result;
      tried++;
      if (result) [hasFailed, this.failed] = [true, { ...this.noted(result.error), focus: this.trying }];
      return result;
    };
    const followed = Object.create(property) as Property;
    followed.run = (values) => {
      this.renewBudget();
      restart?.();
      if (!hasFailed) run++;
      // The student's code may change what it is given, so the input is copied first.
      this.trying = {
        property: number,
        run,
        input: records ? (plainCopyOf(values) as unknown[] | undefined) : undefined,
      };
      const result = property.run(values);
      return result instanceof Promise ? result.then(settle) : settle(result);
    };

    const alone = focus?.property === number && {
      numRuns: 1,
      ...(focus.input ? { examples: [focus.input] } : { path: `${focus.run}` }),
    };
    const finish = (): void => {
      this.trying = undefined;
      restart?.();
      if (substitution) fc.pre(tried > 0);
    };
    if (isTerse && focus?.property === number && focus.input && !property.isAsync()) {
      const tryInput = (input: unknown[]): void => {
        tried = 0;
        void property.runBeforeEach();
        const result = followed.run(input) as Result;
        void property.runAfterEach();
        if (result && 'error' in result) throw result.error;
        finish();
      };
      if (!this.hasUsedProgram) this.onKeepable?.(tryInput);
      return tryInput(focus.input);
    }
    const outcome: unknown = fc.assert(followed, { ...settings, ...alone });
    return outcome instanceof Promise ? outcome.then(finish) : finish();
  }

  private noted(error: unknown): FailedInput {
    return {
      error,
      fault: isAssertion(error) ? undefined : faultOf(error, this.loader),
      record: this.recorder?.recording(error),
    };
  }
}
