import type ts from 'typescript';

/** Puts some text in place of a range, which may be empty. */
export interface TextChange {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export function replacing(node: ts.Node, text: string): TextChange {
  return { start: node.getStart(), end: node.end, text };
}

export function inserting(position: number, text: string): TextChange {
  return { start: position, end: position, text };
}

/** Makes the changes, and keeps every line at its number. Of two that overlap, the earlier is made. */
export function withChanges(original: string, changes: readonly TextChange[]): string {
  let [result, done] = ['', 0];
  for (const { start, end, text } of changes.toSorted((a, b) => a.start - b.start)) {
    if (start < done) continue;
    result +=
      original.slice(done, start) +
      text.replace(/\n\s*/g, ' ') +
      original.slice(start, end).replace(/[^\n]/g, '');
    done = end;
  }
  return result + original.slice(done);
}
