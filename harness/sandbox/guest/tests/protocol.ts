// What the harness and the test session say to each other, as JSON.
import type { Game } from '../../../../spec/life/game';

/**
 * What the tests' imports of `src/` give: the program that is loaded, one of our implementations, or anything at all.
 * `secret` is a program whose source the tests must not see.
 */
export type Target =
  | { readonly kind: 'student' | 'secret' | 'anything' }
  | { readonly kind: 'ours'; readonly game: Game; readonly variant: string };

export interface Loading {
  readonly files: readonly string[];
  readonly target: Target;
  readonly seed: number;
  readonly shrinks: boolean;
  /** Whether a `describe` whose own body throws becomes one failing test, so that the rest still count. */
  readonly isForgiving?: boolean;
}

export type TestRequest =
  | ({ readonly kind: 'load' } & Loading)
  /** Starts mocha on these tests, by their numbers. */
  | { readonly kind: 'start'; readonly tests: readonly number[] }
  /** Runs what Node would run next: a timer, an immediate, or the callbacks of `nextTick`. */
  | { readonly kind: 'turn' };

export interface TestFailure {
  readonly message: string;
  readonly stack?: string;
  /** For a property: the input that fast-check has shrunk. */
  readonly input?: string;
  /** Set if the test had to be stopped. */
  readonly isEndless?: boolean;
  /** Set if the test compared two objects of a class: its name. */
  readonly comparesObjectsOf?: string;
}

export interface DeclaredTest {
  readonly title: string;
  /** The names of the methods that it calls. */
  readonly calls: readonly string[];
}

export interface TestEvent {
  /** Missing for a failure outside any test, as in a hook. */
  readonly test?: number;
  readonly state: 'passed' | 'failed' | 'skipped';
  readonly failure?: TestFailure;
  /** Set for a test that a hook has added since the file was loaded. */
  readonly declared?: DeclaredTest;
}

export interface TestReply {
  readonly tests?: readonly (DeclaredTest & { readonly isSkipped: boolean })[];
  /** Whether `.only` has left some tests out. */
  readonly hasOnly?: boolean;
  /** Why the files do not load. */
  readonly failure?: TestFailure;
  readonly events?: readonly TestEvent[];
  /** `stuck` means that nothing is left to run, though mocha is still waiting. */
  readonly state?: 'running' | 'done' | 'stuck';
}
