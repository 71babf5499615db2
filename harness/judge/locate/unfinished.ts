// Finds where a student has stopped writing. No ranking of statements can, since the statement is not there.
import type { SourceFile } from '../../files/submission';
import type { Pointer, Span } from '../compile/places';

/** A comment with the marks of code is most likely code that was put aside. */
const WORDS = /^\/\/[^;=(){}]*$/;

/** The first block of a method that ends in a comment, or that is an empty `else`. */
export function unfinishedPlace(files: readonly SourceFile[], method: Span): Pointer | undefined {
  const { file } = method;
  const lines = (files.find(({ name }) => name === file)?.text.split('\n') ?? [])
    .map((text, index) => ({ text: text.trim(), line: index + 1 }))
    .slice(method.line - 1, method.lastLine)
    .filter(({ text }) => text);
  return lines
    .flatMap(({ text, line }, index) => {
      if (!lines[index + 1]?.text.startsWith('}') || /\bcatch\b/.test(lines[index - 1]?.text ?? ''))
        {return [];}
      const note = WORDS.test(text)
        ? 'No code follows this comment in its block. Is some still to be written?'
        : /\belse *\{$/.test(text) && 'This else has nothing in its body.';
      return note ? [{ file, line, note }] : [];
    })
    .at(0);
}
