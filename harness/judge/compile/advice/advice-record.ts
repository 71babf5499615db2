import type { SourceFile } from '../../../files/submission';
import type { Place } from '../places';
import type { TextChange } from '../text-change';

/** Advice for the student, with the changes to that file which would follow it. The student never sees those. */
export interface Advice extends Place {
  readonly message: string;
  readonly hint: string;
  readonly changes: readonly TextChange[];
  readonly needsNode?: true;
}

export function lineAt({ text }: Pick<SourceFile, 'text'>, position: number): number {
  return text.slice(0, position).split('\n').length;
}

/** The text with its comments, and the insides of its strings, blanked out. Every character keeps its position. */
export function codeOnly(text: string): string {
  const blanked = (part: string): string => part.replace(/[^\n]/g, ' ');
  return text.replace(
    /\/\/.*|\/\*[^]*?(?:\*\/|$)|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|`[^`]*`/g,
    (part) => (part.startsWith('/') ? blanked(part) : part[0] + blanked(part.slice(1, -1)) + part[0]),
  );
}
