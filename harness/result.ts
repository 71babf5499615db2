import type { Note, SourceFile } from './files/submission';

/** docs/results.md describes these records. A released field keeps its name and its meaning. */
export const FORMAT_VERSION = 1;

export type Status = 'pass' | 'fail' | 'blocked' | 'review';

/** One graded submission. Every report is drawn from this and from nothing else. */
export interface Result extends Grade {
  readonly formatVersion: typeof FORMAT_VERSION;
  readonly graderVersion: string;
  readonly assignment: string;
  readonly seed: number;
  readonly stages: readonly string[];
  readonly score: number;
}

export interface Grade {
  /** Null when the submission was not graded. */
  readonly score: number | null;
  readonly maxScore: number;
  readonly criteria: readonly CriterionResult[];
  readonly files: readonly SourceFile[];
  readonly notes: readonly Note[];
  /** Set when failing a gate has made the score 0. */
  readonly gate?: { readonly criterion: string; readonly scoreWithoutGate: number };
  readonly lateness?: Lateness;
  /** Points that the instructor has added or taken. */
  readonly adjustment?: { readonly points: number; readonly reason: string };
  /** A marker's comments and deductions. */
  readonly comments?: readonly MarkersComment[];
  /** Set when the instructor has looked, and the score stands. */
  readonly accepted?: { readonly reason: string };
  /** Set when the instructor has given the total. */
  readonly override?: Override;
}

export interface MarkersComment {
  readonly text: string;
  readonly file?: string;
  readonly line?: number;
  /** For a deduction: its criterion, and its points, which are below 0. */
  readonly criterion?: string;
  readonly points?: number;
}

export interface Lateness {
  /** The days begun. Null if the work is late by an unknown time. */
  readonly days: number | null;
  /** Where `days` is null: why. */
  readonly unknownBecause?: string;
  /** What those days cost, though no score goes below 0. */
  readonly penalty: number;
  /** What lateness has really taken off the score. */
  readonly taken?: number;
  /** The student's own due time, as they are shown it. */
  readonly due?: string;
  readonly isExtended?: true;
  /** Set if the work is later than the rubric accepts, and so scores 0. */
  readonly isTooLate?: true;
  /** Set if the instructor has given the days. */
  readonly override?: Override;
}

export interface CriterionResult {
  readonly id: string;
  readonly title: string;
  readonly stage: number;
  readonly status: Status;
  readonly points: number;
  readonly maxPoints: number;
  readonly diagnosis?: string;
  readonly otherDiagnoses?: readonly string[];
  /** A few words on how it fails, which are the same for all who have made the same mistake. */
  readonly failedAs?: string;
  readonly message?: string;
  readonly hint?: string;
  /** For `blocked`: the criterion that failed. */
  readonly blockedBy?: string;
  /** For `fail`: a criterion that failed through the same mistake. */
  readonly followsFrom?: string;
  /** Set for a criterion that has no points yet: it waits for a person, or for the work to be handed in. */
  readonly awaits?: 'marker' | 'hand-in';
  /** Set if students do not see its tests, nor its result until the grades are out. */
  readonly hidden?: true;
  /** Set if it was judged with another criterion's mistake repaired. */
  readonly mended?: true;
  /** For `pass`: set if that is only with allowance for a mistake that is charged elsewhere. */
  readonly excused?: true;
  /** For `fail`: set if that part has not been begun, as with a template's stub. */
  readonly unwritten?: true;
  readonly evidence?: Evidence;
  readonly override?: Override;
}

export type JudgedCriterion = Omit<CriterionResult, 'points' | 'maxPoints' | 'override'> & {
  /** For a criterion that can be earned in part: how much of it, from 0 to 1. */
  readonly share?: number;
};

/** A submission's verdicts, before any points are given. */
export interface Judgement extends Pick<Grade, 'files' | 'notes'> {
  readonly criteria: readonly JudgedCriterion[];
  readonly mends: readonly Mend[];
  readonly fingerprints: Fingerprints;
  /** For the viewer: the failing calls, by criterion. */
  readonly replays: Readonly<Record<string, unknown>>;
}

/** For finding similar work: by file, the hash, the first line and the last line of each fingerprint, in one list. */
export type Fingerprints = Readonly<Record<string, readonly number[]>>;

/** An edit with which some criteria were judged. It is for the instructor, and in nothing that a student gets. */
export interface Mend {
  /** The criterion that the mistake was charged to. */
  readonly criterion: string;
  readonly file: string;
  readonly line: number;
  readonly edit: string;
}

/** A board, one string a row: `O` is alive and `.` is dead. */
export type Picture = readonly string[];

export interface Evidence {
  readonly start?: Picture;
  readonly expected?: Picture;
  readonly actual?: Picture;
  /** The board that the viewer opens for this failure. */
  readonly board?: Picture;
  /** Set if the viewer can make the failing calls. */
  readonly canReplay?: true;
  /** Set if the pictures could be had only by going round another mistake. */
  readonly goesRound?: true;
  /** The body of a test that fails in the same way, in TypeScript. */
  readonly code?: string;
  readonly source?: readonly SourceLine[];
  /** What the student's code printed meanwhile. */
  readonly output?: string;
}

export interface SourceLine {
  readonly file: string;
  readonly line: number;
  readonly text: string;
  /** What happened there. */
  readonly note?: string;
}

export interface Override {
  readonly reason: string;
  /** What the grader gave. */
  readonly was: number | null;
}

export interface StudentResult extends Grade {
  readonly id: string;
  readonly name: string;
  readonly section?: string;
  /** The name of the group that the work was handed in for. */
  readonly group?: string;
  readonly late?: boolean;
  readonly submittedAt?: string;
  /** For work from a repository: the commit that was graded. */
  readonly commit?: string;
  /** Other ways in which the LMS knows the student, for matching a gradebook. */
  readonly aliases?: readonly string[];
  /** Why `score` is null. `grader` means that the fault is ours. */
  readonly notGraded?: { readonly cause: 'files' | 'grader'; readonly message: string };
  readonly mends?: readonly Mend[];
  /** What a person should look at, besides what the verdicts and notes show. The student is not told. */
  readonly doubts?: readonly Concern[];
  /** The overrides that were made for other files than these, by their criterion. */
  readonly staleOverrides?: readonly string[];
  /** Set if the score is incomplete, and so is in neither the gradebook nor feedback.zip: what is not known. */
  readonly heldBack?: readonly Unknown[];
  /** The path of the student's page, from the folder of results.json. */
  readonly feedback: string;
}

export type Unknown = 'mark' | 'time' | 'owner';

/** A reason why a grade needs a person. */
export interface Concern {
  readonly kind:
    | 'Not graded'
    | 'Gated'
    | 'Review'
    | 'Files'
    | 'Blocked'
    | 'Late'
    | 'To mark'
    | 'Override'
    | 'Owner'
    | 'No row';
  /** The criterion that an override would settle it by, if there is one. */
  readonly criterion?: string;
  readonly message: string;
}

export interface ClassResult {
  readonly formatVersion: typeof FORMAT_VERSION;
  readonly graderVersion: string;
  readonly assignment: string;
  readonly seed: number;
  readonly stages: readonly string[];
  readonly maxScore: number;
  readonly criteria: readonly Pick<CriterionResult, 'id' | 'title' | 'maxPoints'>[];
  /** The kind of download that the submissions came in. */
  readonly source: string;
  /** What concerns the run and no one student, such as files that belong to nobody. */
  readonly notes: readonly string[];
  /** The names of the instructor's files that this run was given. */
  readonly settings: Settings;
  /** What this run wrote besides the usual files. */
  readonly feedbackZip?: {
    readonly file: string;
    readonly students: number;
    readonly leftOut: readonly string[];
  };
  /** Set while feedback has nothing of the hidden tests: until when, or null if late work is accepted without end. */
  readonly hiddenUntil?: string | null;
  /** After a regrade: the zip with just the feedback that has changed. */
  readonly changedFeedback?: { readonly file: string; readonly students: number };
  readonly toMark?: { readonly file: string; readonly rows: number };
  readonly similar: readonly SimilarPair[];
  /** The students whose score is not what it was in the results that these replace. */
  readonly changes: readonly Change[];
  readonly gradebook?: GradebookReport;
  readonly students: readonly StudentResult[];
}

export interface Settings {
  readonly rubric?: string;
  readonly overrides: readonly string[];
  readonly extensions?: string;
  readonly times?: string;
  readonly groups?: string;
  readonly gradebook?: string;
  /** Changes with any of the rubric's settings. */
  readonly rubricHash: string;
}

export interface SimilarPair {
  readonly students: readonly [string, string];
  /** From 0 to 1. */
  readonly similarity: number;
  /** The path of the page that has the two side by side, for the most alike. */
  readonly page?: string;
}

export interface Change {
  readonly id: string;
  readonly name: string;
  /** Left out for a student who is new. */
  readonly from?: number | null;
  /** Left out for a student who is no longer there. */
  readonly to?: number | null;
  readonly cause: string;
}

export interface GradebookReport {
  readonly file: string;
  readonly column: string;
  readonly filled: number;
  readonly remarks: readonly string[];
  readonly leftAlone: readonly string[];
  /** Grades that the export already had, and that are now others. */
  readonly replaced: readonly string[];
  /** Rows that were filled, though the student still needs a person. */
  readonly stillInDoubt: readonly string[];
  readonly studentsWithoutRow: readonly string[];
  readonly rowsWithoutStudent: readonly string[];
}

export function isLost({ status }: Pick<CriterionResult, 'status'>): boolean {
  return status === 'fail' || status === 'blocked';
}

/** How a student is named to the instructor. */
export function displayName({ id, name }: Pick<StudentResult, 'id' | 'name'>): string {
  return id === name ? id : `${name} (${id})`;
}

/** Whether the instructor has had the last word on a score, by giving the total or by accepting it. */
export function isSettled({
  override,
  accepted,
  staleOverrides,
}: Grade & Pick<StudentResult, 'staleOverrides'>): boolean {
  // Whoever accepted the score of other files has not seen this one.
  return override !== undefined || (accepted !== undefined && !staleOverrides?.includes('accept'));
}
