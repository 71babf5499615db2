import type { Place } from './compile/places';
import type { Signature } from './compile/signatures';
import type { Statement } from './compile/statements';
import type { Run, Verdict, Verdicts } from './verdict';
import type { Work } from './work';

/**
 * What is known of one assignment and its beginners. It is asked only after a test has failed, so it can never fail work
 * that the tests pass.
 */
export interface Advisor {
  /**
   * Runs failed criteria again, each with a substitution for the mistakes that are not its own. A criterion whose tests
   * then pass is excused.
   */
  excuse(work: Work, failed: readonly Run[]): Promise<Excuse[]>;

  /** Names the mistakes that are left, and says which criteria are lost only through another's. It can pass none. */
  explain(work: Work, lost: Verdicts): Promise<Verdicts>;

  /** The criterion that is about just this member, and so stays lost while that has another name. */
  criterionOf(member: Signature): string | undefined;

  /** Ranks the student's statements by how likely each is to hold the mistake behind a verdict. */
  suspects(work: Work, id: string, verdict: Verdict): Suspect[];
}

export interface Excuse {
  /** The criterion's own tests, as `Work.run` ran them with the substitution. */
  readonly run: Run;
  /** What the substitution does, as in "the test does not rely on setState". */
  readonly how: string;
}

export interface Suspect {
  readonly statement: Statement;
  /** The line to show, if the statement has several and that is not its first. */
  readonly place?: Place;
  readonly weight: number;
  /** What happened there, in words that are true whether or not the mistake is there. */
  readonly note?: string;
  /** What marks it out, if that is worth saying even where an edit has proven the line. */
  readonly clue?: string;
  /** The line that has just the same code, if that is what marks it out. */
  readonly twin?: Place;
  /** Set for a line that is written as nearly everyone writes it, and so is shown only for want of another. */
  readonly isUsual?: boolean;
  /** The criterion to charge if the mistake turns out to be here. */
  readonly owner?: string;
}
