// What the marking page and its server say to each other.
import type { Concern } from '../../result';

/** One row of the marks file, as the page shows it and asks for it. */
export interface MarkRow {
  readonly criterion: string;
  readonly points: string;
  readonly reason: string;
  readonly file: string;
  readonly line: string;
}

/** A deduction or a comment that can be used again. */
export type Reusable = Pick<MarkRow, 'criterion' | 'points' | 'reason'>;

export interface ClassView {
  readonly title: string;
  readonly marksFile: string;
  /** What the marker types once all is marked. */
  readonly nextCommand: string;
  /** What a row may be for, besides a comment. */
  readonly criteria: readonly {
    readonly id: string;
    readonly title: string;
    readonly maxPoints?: number;
    readonly isManual: boolean;
  }[];
  readonly reusables: readonly (Reusable & { readonly uses: number })[];
  readonly students: readonly ListedStudent[];
  /** Why the files cannot be read just now, if they cannot. */
  readonly problem?: string;
}

export interface ListedStudent {
  readonly id: string;
  readonly name: string;
  readonly section?: string;
  readonly score: number | null;
  /** Whether they still need a person or a mark. */
  readonly isOpen: boolean;
  readonly hasRows: boolean;
}

export interface StudentView extends ListedStudent {
  readonly maxScore: number;
  readonly work: string;
  readonly concerns: readonly Concern[];
  /** The manual criteria that have no mark yet. */
  readonly unmarked: readonly string[];
  /** `source` is set for a row in another file, which this page does not change. */
  readonly rows: readonly (MarkRow & { readonly source?: string })[];
  /** As HTML: the verdicts as the student's page has them, and each line of each file, coloured. */
  readonly verdicts: string;
  readonly files: readonly { readonly name: string; readonly lines: readonly string[] }[];
  readonly suspects: readonly { readonly file: string; readonly line: number; readonly title: string }[];
}

/** A row is named by what it says, so a change to one that somebody else has changed meanwhile is refused. */
export type MarkChange =
  | {
      readonly student: string;
      readonly work: string;
      readonly remove?: MarkRow;
      readonly add: readonly MarkRow[];
    }
  | { readonly everywhere: Reusable; readonly becomes: Reusable };

export interface MarkReply {
  readonly all: ClassView;
  readonly student?: StudentView;
}
