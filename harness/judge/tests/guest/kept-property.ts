// The search for a repair tries one input of one property on hundreds of edited programs. Loading the test file and starting
// mocha take longer than that input does, so the property is kept from its first run, and later tried by itself.
import { TIMERS } from '../../sandbox/guest/event-loop';
import { seedChance } from '../../sandbox/guest/platform';
import type { TestEvent, TestReply } from '../protocol';
import type { TestWatcher } from './test-watcher';

/** Takes the place of a run of mocha. It can only filter edits: what passes here is run again in full. */
export class KeptProperty {
  isDone = false;
  readonly timeout = undefined;
  private events: TestEvent[] = [];
  input: unknown[] = [];

  /** @param declared What mocha said of the file's tests. */
  constructor(
    readonly watcher: TestWatcher,
    readonly declared: TestReply,
    private readonly tryInput: (input: unknown[]) => void,
  ) {}

  start([test]: readonly number[]): void {
    this.isDone = false;
    TIMERS.setImmediate(() => {
      this.watcher.beginTest();
      seedChance(test);
      try {
        this.tryInput(this.input);
        this.events = [{ test, state: 'passed' }];
      } catch (error) {
        this.events = [
          this.watcher.isSkipping(error)
            ? { test, state: 'skipped' }
            : { test, state: 'failed', failure: this.watcher.failureOf(error) },
        ];
      }
      this.isDone = true;
    });
  }

  uncaught(): void {}

  takeEvents(): TestEvent[] {
    return this.events.splice(0);
  }
}
