// One loading of some test files into mocha, and one run of them.
import { Context } from 'mocha/lib/context.js';
import { bddInterface } from 'mocha/lib/interfaces/bdd.js';
import { Runner } from 'mocha/lib/runner.js';
import { Suite } from 'mocha/lib/suite.js';
import { seedChance } from '../../sandbox/guest/platform';
import type { DeclaredTest, TestEvent, TestReply } from '../protocol';
import { LONGEST_TEXT } from './failures';
import type { TestWatcher } from './test-watcher';

type Declare = (title: string, body?: (this: Mocha.Suite) => void) => unknown;
/** What mocha has, and its types leave out. */
type Root = Mocha.Suite & { hasOnly(): boolean; filterOnly(): void };
type Retried = Mocha.Test & { retriedTest(): Mocha.Test | undefined };

export class MochaRun {
  /** `describe`, `it` and the hooks. */
  readonly names: Record<string, unknown> = {};
  isDone = false;
  private readonly root = new Suite('', new Context()) as Root;
  private readonly numbers = new Map<Mocha.Test, number>();
  private events: TestEvent[] = [];
  private runner?: Mocha.Runner & { uncaught(error: unknown): void };

  constructor(
    private readonly watcher: TestWatcher,
    isForgiving = false,
  ) {
    this.root.root = true;
    bddInterface(this.root);
    this.root.emit('pre-require', this.names, '', { options: {} });
    const { describe, it } = this.names as Record<string, Declare>;
    const forgiving: Declare = (title, body) =>
      describe(title, function () {
        try {
          body?.call(this);
        } catch (error) {
          it('', () => {
            throw error;
          });
        }
      });
    if (isForgiving) this.names.describe = this.names.context = Object.assign(forgiving, describe);
  }

  /** What `import … from 'mocha'` gives. */
  get module(): object {
    const { describe, it, before, after, beforeEach, afterEach } = this.names;
    const tdd = {
      suite: describe,
      test: it,
      suiteSetup: before,
      suiteTeardown: after,
      setup: beforeEach,
      teardown: afterEach,
    };
    return { ...this.names, ...tdd };
  }

  /** Numbers the tests that the files have declared. */
  declared(): TestReply {
    const hasOnly = this.root.hasOnly();
    if (hasOnly) this.root.filterOnly();
    this.root.eachTest((test) => this.numbers.set(test, this.numbers.size));
    const tests = [...this.numbers.keys()].map((test) => ({
      ...describeTest(test),
      isSkipped: Boolean(test.isPending()),
    }));
    return { tests, hasOnly };
  }

  start(wanted: readonly number[]): void {
    const keepWanted = (suite: Mocha.Suite): void => {
      suite.tests = suite.tests.filter(
        (test) => test.isPending() || wanted.includes(this.numbers.get(test) as number),
      );
      suite.suites.forEach(keepWanted);
    };
    keepWanted(this.root);
    const runner = (this.runner = new Runner(this.root) as NonNullable<MochaRun['runner']>);
    runner.fullStackTrace = true;
    // A test meets the same chance, whichever others are run with it.
    runner.on('test', (test) => {
      seedChance(this.numbers.get(test) ?? this.numbers.size + test.title.length);
      this.watcher.beginTest();
    });
    runner.on('pass', (test) => this.note(test, { state: 'passed', ran: this.watcher.statementsRun() }));
    runner.on('pending', (test) => this.note(test, { state: 'skipped' }));
    runner.on('fail', (test: Mocha.Test | Mocha.Hook, error) => {
      if (this.watcher.isSkipping(error)) return this.skip(test);
      const failure = this.watcher.failureOf(error);
      if (test.type === 'test') return this.note(test, { state: 'failed', failure });
      const hook = /^"(\w+) (all|each)"/.exec(test.title);
      const name = hook ? `The ${hook[1]}${hook[2] === 'each' ? 'Each' : ''} hook failed: ` : '';
      this.events.push({ state: 'failed', failure: { ...failure, message: name + failure.message } });
    });
    runner.run(() => (this.isDone = true));
  }

  /** An error that a timer has thrown fails the test that is under way, as it does in Node. */
  uncaught(error: unknown): void {
    if (!this.isDone) this.runner?.uncaught(error);
  }

  /** The milliseconds that the test under way has asked for. */
  get timeout(): number | undefined {
    return this.runner?.test?.timeout();
  }

  takeEvents(): TestEvent[] {
    return this.events.splice(0);
  }

  private skip(run: Mocha.Test | Mocha.Hook): void {
    if (run.type === 'test') this.note(run, { state: 'skipped' });
    else run.parent?.eachTest((test) => this.note(test, { state: 'skipped' }));
  }

  private note(run: Mocha.Test, event: TestEvent): void {
    const test = (run as Retried).retriedTest() ?? run;
    const isNew = !this.numbers.has(test);
    if (isNew) this.numbers.set(test, this.numbers.size);
    this.events.push({
      ...event,
      test: this.numbers.get(test),
      declared: isNew ? describeTest(test) : undefined,
    });
  }
}

function describeTest(test: Mocha.Test): DeclaredTest {
  return {
    title: test.titlePath().filter(Boolean).join(' › ').slice(0, LONGEST_TEXT),
    calls: [...test.body.matchAll(/\.([a-z]\w*)\(/g)].map(([, name]) => name),
  };
}
