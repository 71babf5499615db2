/** One student's source, as intake found it. */
export interface Submission {
  readonly assignment: string;
  /** The files that the assignment asks for, and any others that they may import. */
  readonly files: readonly SourceFile[];
  readonly notes: readonly Note[];
  /** The student's own test files. */
  readonly tests: readonly SourceFile[];
  /** Says which test files were not read, and why. It matters only where those tests are graded. */
  readonly testNotes?: readonly Note[];
  /** The rubric of the handout that the work came in, if it came in one: empty for a handout that has none. */
  readonly handoutRubric?: string;
}

export interface SourceFile {
  /** What the assignment calls it, such as `Cell.ts`. */
  readonly name: string;
  /** Where it was found, with `/` between folders. Empty for a file that intake has made up. */
  readonly path: string;
  readonly text: string;
}

/** A file of tests, or one that tests import. */
export interface TestFile extends SourceFile {
  /** The names of the other such files that it imports, by how it spells them. */
  readonly imports: Readonly<Record<string, string>>;
  /** How it spells its imports of the student's code. */
  readonly fromStudent?: readonly string[];
  /** The built-in tests are compiled when the grader is built. */
  readonly compiled?: { readonly javaScript: string; readonly map: string };
}

/** Something that intake decided or noticed. No note costs a point. */
export interface Note {
  readonly message: string;
  /** Set if the instructor should take a look. */
  readonly doubtful?: true;
}

/** There is nothing that can be graded without a guess. The message says why. */
export class Ungradable extends Error {}

export function linesIn({ text }: SourceFile): string[] {
  return text.trimEnd().split('\n');
}
