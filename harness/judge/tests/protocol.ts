// What the harness and the test session in the sandbox say to each other, as JSON.
import type { Variant } from '../../assignment/assignment';
import type { ClassOutline } from '../compile/places';
import type { Fault } from '../sandbox/fault';

export interface AnySubstitution {
  /** Set if it looks into the program's objects, which takes the probes. */
  readonly inspects?: boolean;
  /** The criteria whose mistakes it may copy. It no longer fits once one of those is repaired. */
  readonly copies?: readonly string[];
  /** Set if it goes round a mistake that only a test of the whole program is charged for, and that no repair is sought for. */
  readonly isLasting?: boolean;
  /** Set if it leaves out tests that cannot be run at all. They are run once a repair has made that possible. */
  readonly leavesOut?: boolean;
}

/** How the student's program is loaded. */
export interface ProgramSetting {
  readonly variant?: Variant;
  /** What an advisor puts in the place of a part of the program, or of the model. Only its own code reads this. */
  readonly substitution?: AnySubstitution;
  /** Whether a class that is exported in the wrong way is found all the same. */
  readonly forgivesExports?: boolean;
  /** Is given if the program is to be inspected. */
  readonly classes?: readonly ClassOutline[];
}

export interface Loading extends ProgramSetting {
  readonly files: readonly string[];
  /**
   * What the tests' imports of `src/` give. `secret` is a program whose source they must not see, and `anything` stands
   * in where there is no program.
   */
  readonly target: 'student' | 'secret' | 'anything';
  readonly seed: number;
  /** Is false where a property is to end at its first failing input. */
  readonly shrinks?: boolean;
  /** Set where only the outcome matters, so that no time goes into describing a failure. */
  readonly isTerse?: boolean;
  /** Whether the tests are those of a built-in criterion. */
  readonly isBuiltIn?: boolean;
  /** Whether to note the lines that the tests run, and what is printed. */
  readonly records?: boolean;
  /** Whether to note, besides that, the calls that they make. */
  readonly logsCalls?: boolean;
  readonly focus?: Focus;
  /** A name under which the property in focus may be kept, for the next loading that has the same name. */
  readonly keptAs?: string;
  /** Whether a `describe` whose own body throws becomes one failing test, so that the rest still count. */
  readonly isForgiving?: boolean;
}

/** One input of one property, to be tried alone. */
export interface Focus {
  /** Which of the test's calls of `fc.assert` it is, from 0. */
  readonly property: number;
  /** How many inputs came before the first that failed. It finds that input again where JSON cannot hold it. */
  readonly run: number;
  readonly input?: unknown[];
}

export type TestRequest =
  | ({ readonly kind: 'load' } & Loading)
  /** Starts mocha on these tests, by their numbers. */
  | { readonly kind: 'start'; readonly tests: readonly number[] }
  /** Runs what Node would run next: a timer, an immediate, or the callbacks of `nextTick`. */
  | { readonly kind: 'turn' }
  /** Says how far the last request got, after the harness has had to stop it. */
  | { readonly kind: 'aftermath' }
  /** Gives what istanbul's counters hold, if the program has them. */
  | { readonly kind: 'coverage' }
  /** A question for an advisor's own code in the sandbox. */
  | ({ readonly kind: 'question'; readonly question: unknown } & ProgramSetting);

export interface TestFailure {
  readonly message: string;
  readonly stack?: string;
  /** Set unless it was an assertion that failed. */
  readonly fault?: Fault;
  readonly comparison?: Comparison;
  /** For a property: its failing input, in words, and how to try that again. */
  readonly input?: string;
  readonly focus?: Focus;
  /** Set if the test compared two objects of a class: its name. */
  readonly comparesObjectsOf?: string;
  readonly record?: Recording;
  /** Whether the test had looked into the program. */
  readonly hasInspected?: boolean;
}

/** The two values of a failed assertion. */
export interface Comparison {
  /** As code. */
  readonly actual: string;
  readonly expected: string;
  /** Set if the assertion wanted the two to be equal. */
  readonly wanted?: 'equal' | 'deep.equal';
  /** The values themselves, where JSON can hold them. */
  readonly values?: { readonly actual?: unknown; readonly expected?: unknown };
}

export interface Recording {
  /** Left out if there were too many. */
  readonly calls?: readonly LoggedCall[];
  /** The objects that those calls gave or were given. Code refers to the first as `§0§`, and so on. */
  readonly objects: readonly LoggedObject[];
  /** Code for the value that the failed assertion looked at. `§last§` is what the last call gave. */
  readonly checked?: string;
  /** By the name of what the test called, the numbers of the statements that ran. */
  readonly ran: Readonly<Record<string, readonly number[]>>;
  readonly output: string;
}

export interface LoggedCall {
  /** `change` is the test's own change to an array or an object, of which `member` is the code. */
  readonly kind: 'new' | 'call' | 'get' | 'set' | 'change';
  /** Code for the object or the class that it was made on. */
  readonly on?: string;
  readonly member: string;
  readonly args: readonly string[];
  /** The number of the object that it gave. */
  gives?: number;
  threw?: true;
  /** Set if it gave a promise. The other two are then about what came of that. */
  isAsync?: true;
}

export interface LoggedObject {
  readonly className: string;
  /** For one that the test made: its code, as it was when the student's code first got it. */
  readonly code?: string;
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
  /** For a test that passed while recording: the numbers of the statements that ran. */
  readonly ran?: readonly number[];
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
  /** For `aftermath`: what is known of the test that was stopped, its busiest loop with its turns, and the milliseconds that it has asked mocha for. */
  readonly stopped?: Partial<TestFailure> & {
    readonly loop?: number;
    readonly turns?: number;
    readonly timeout?: number;
  };
  readonly answer?: unknown;
}
