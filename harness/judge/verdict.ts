// What is found about one criterion, before it is put into the result record.
import type { Criterion } from '../assignment/assignment';
import type { Evidence, Status } from '../result';
import type { Place, Pointer } from './compile/places';
import type { Statement } from './compile/statements';
import type { Fault } from './sandbox/fault';
import type { AnySubstitution, DeclaredTest, TestFailure } from './tests/protocol';

/** An error of the student's code, or the cause for which it was stopped, with its lines. */
export interface Crash extends Omit<Fault, 'stack' | 'loop'> {
  readonly place?: Place;
  /** The student's lines that led there, the innermost first. */
  readonly callers?: readonly Place[];
  /** Set if it came while the files were being loaded. */
  readonly isInLoading?: boolean;
}

/** One test that has failed. */
export interface Failure extends TestFailure, DeclaredTest {
  /** Its number in the file. There is none if the file did not load. */
  readonly test?: number;
  readonly crash?: Crash;
  /** Known once it has been run again in detail: by the name of what the test called, the statements that ran. */
  readonly trace?: ReadonlyMap<string, ReadonlySet<Statement>>;
  /** The tests that must be run before it for it to fail in this way. */
  readonly after?: readonly number[];
}

/** The statements that a failing test ran, as far as that is known. */
export function statementsRunIn({ trace }: Pick<Failure, 'trace'> = {}): Set<Statement> {
  return new Set([...(trace?.values() ?? [])].flatMap((each) => [...each]));
}

/** One run of a criterion's tests. */
export interface Run {
  readonly criterion: Criterion;
  readonly substitution?: AnySubstitution;
  /** `skipped` means that no test was left to run. */
  readonly state: 'passed' | 'failed' | 'skipped';
  readonly total: number;
  readonly failures: readonly Failure[];
}

/** What went wrong, in words for the student. */
export interface Explanation {
  readonly message: string;
  readonly hint?: string;
  readonly diagnosis?: string;
  /** A few words that are the same for all who have made the same mistake. */
  readonly failedAs?: string;
  /** Further mistakes that the same evidence shows. */
  readonly otherDiagnoses?: readonly string[];
}

export interface Verdict extends Partial<Explanation> {
  readonly status: Status;
  /** For a criterion that is earned in part: how much of it, from 0 to 1. */
  readonly share?: number;
  readonly blockedBy?: string;
  readonly followsFrom?: string;
  /** If it was judged on repaired work: the criterion that the mistake is charged to. */
  readonly repairedFor?: string;
  /** For `pass`: set if that is only with allowance for a mistake that is charged elsewhere. */
  readonly isExcused?: boolean;
  /** Criteria besides its `needs` whose mistake may be its own too. */
  readonly mayRestOn?: readonly string[];
  /** For `fail`: set if no repair for another criterion may give its points back. */
  readonly staysLost?: boolean;
  readonly isUnwritten?: boolean;
  readonly places?: readonly Pointer[];
  /** Set if the first of those is known to hold the mistake, as when an edit there makes the tests pass. */
  readonly isLocated?: boolean;
  readonly crash?: Crash;
  readonly evidence?: Omit<Evidence, 'source'>;
  /** Set if the evidence's code, on the work as it was handed in, may run into another mistake too. */
  readonly meetsOtherMistake?: boolean;
  /** What the viewer needs to make the failing calls. */
  readonly replay?: unknown;
  /** The run that it rests on, and the failure in it that is shown. */
  readonly run?: Run;
  readonly failure?: Failure;
}

/** By the criterion's id. Of two mistakes, the one to look into first comes first. */
export type Verdicts = ReadonlyMap<string, Verdict>;

export function holds(verdict: Verdict | undefined): boolean {
  return verdict?.status === 'pass' || verdict?.status === 'review';
}

/** Whether it passes only because some of its tests could not be run. */
export function wasSeenInPart(verdict: Verdict | undefined): boolean {
  return (
    verdict?.status === 'pass' &&
    verdict.run?.substitution?.leavesOut === true &&
    !verdict.run.criterion.isDesign
  );
}

export function shareOf(verdict: Verdict | undefined): number {
  return holds(verdict) ? 1 : (verdict?.share ?? 0);
}

/** Whether the code was stopped for using too many steps, too much stack or too much memory. */
export function ranOut(crash: Pick<Fault, 'kind'> | undefined): boolean {
  return crash?.kind === 'endless' || crash?.kind === 'too-deep' || crash?.kind === 'out-of-memory';
}

/** Whether the error is the one for using `undefined` or `null` as an object. */
export function usedUndefined({ text }: Pick<Fault, 'text'>): boolean {
  return /^TypeError: .*\b(undefined|null)\b/.test(text);
}
