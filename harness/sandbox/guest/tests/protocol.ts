import type { Game } from '../../../../spec/life/game';

/** What the tests' imports of `src/` give: the student's classes, one of our implementations, or anything at all. */
export type Target =
  | { readonly kind: 'student' | 'anything' }
  | { readonly kind: 'ours'; readonly game: Game; readonly variant: string };

export type TestRequest =
  | {
      readonly kind: 'load';
      readonly file: string;
      readonly target: Target;
      readonly seed: number;
      readonly shrinks: boolean;
    }
  | { readonly kind: 'start'; readonly test: number; readonly next?: number }
  /** Asks how the test ended. While it waits for a timer, the answer is `isWaiting`. */
  | { readonly kind: 'outcome' };

export interface TestFailure {
  readonly message: string;
  readonly stack?: string;
  /** For a property: the input that fast-check has shrunk. */
  readonly input?: string;
  readonly isEndless?: boolean;
}

export interface TestReply {
  /** With each test, the names of the methods that it calls. */
  readonly tests?: readonly { readonly title: string; readonly calls: readonly string[] }[];
  readonly failure?: TestFailure;
  readonly isSkipped?: boolean;
  readonly isWaiting?: boolean;
}

/** The names that a test file may use without importing them. */
export const MOCHA_NAMES = 'describe,context,it,specify,xdescribe,xit,before,after,beforeEach,afterEach';
