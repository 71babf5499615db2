import type { Status } from '../../spec/charge/verdict';
import type { Diagnosis } from '../../spec/diagnose/finding';
import type { Scenario } from '../../spec/observe/scenario';
import type { Note, SourceFile } from '../intake/submission';

/** docs/results.md describes these records. A released field keeps its name and its meaning. */
export const FORMAT_VERSION = 1;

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
  /** Set when the instructor has given the total. */
  readonly override?: Override;
}

export interface CriterionResult {
  readonly id: string;
  readonly title: string;
  readonly stage: number;
  readonly status: Status;
  readonly points: number;
  readonly maxPoints: number;
  readonly diagnosis?: Diagnosis;
  readonly otherDiagnoses?: readonly Diagnosis[];
  readonly message?: string;
  readonly hint?: string;
  /** For `blocked`: the criterion that failed. */
  readonly blockedBy?: string;
  /** For `fail`: a criterion that failed through the same mistake. */
  readonly followsFrom?: string;
  /** Set if it was judged with another criterion's mistake mended. */
  readonly mended?: true;
  /** For `fail`: set if that part has not been begun, as with a template's stub. */
  readonly unwritten?: true;
  readonly evidence?: Evidence;
  readonly override?: Override;
}

export type JudgedCriterion = Omit<CriterionResult, 'points' | 'maxPoints' | 'override'>;

/** A submission's verdicts, before any points are given. */
export interface Judgement extends Pick<Grade, 'files' | 'notes'> {
  readonly criteria: readonly JudgedCriterion[];
  readonly mends: readonly Mend[];
  /** For the viewer: the failing calls, by criterion. */
  readonly replays: Readonly<Record<string, Scenario | undefined>>;
}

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
  readonly late?: boolean;
  readonly submittedAt?: string;
  /** Other ways in which the LMS knows the student, for matching a gradebook. */
  readonly aliases?: readonly string[];
  /** Why `score` is null. `grader` means that the fault is ours. */
  readonly notGraded?: { readonly cause: 'files' | 'grader'; readonly message: string };
  readonly mends?: readonly Mend[];
  /** The path of the student's page, from the folder of results.json. */
  readonly feedback: string;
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
  /** The students whose score is not what it was in the results that these replace. */
  readonly changes: readonly Change[];
  readonly gradebook?: GradebookReport;
  readonly students: readonly StudentResult[];
}

export interface Change {
  readonly id: string;
  readonly name: string;
  /** Left out for a student who is new. */
  readonly from?: number | null;
  /** Left out for a student who is no longer there. */
  readonly to?: number | null;
}

export interface GradebookReport {
  readonly file: string;
  readonly column: string;
  readonly filled: number;
  readonly remarks: readonly string[];
  readonly leftAlone: readonly string[];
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
