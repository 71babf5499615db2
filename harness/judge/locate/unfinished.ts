// Finds where a student has stopped writing. No ranking of statements can, since the statement is not there.
import type { SourceFile } from '../../files/submission';
import { linesIn, type Pointer, type Span } from '../compile/places';

/** A comment in words. One with the marks of code was most likely put aside, and one may only mark an end. */
const PLAN = /^\/\/( *todo\b|(?! *end\b)[^;=(){}]*$)/i;

/** The first block of a method that ends in a comment, or that is an empty `else`. */
export function unfinishedPlace(files: readonly SourceFile[], method: Span): Pointer | undefined {
  const { file } = method;
  const lines = linesIn(files, file)
    .slice(method.line - 1, method.lastLine)
    .map((text, index) => ({ text: text.trim(), line: method.line + index }))
    .filter(({ text }) => text && text !== '{');
  return lines
    .flatMap(({ text, line }, index) => {
      const endsBlock = lines[index + 1]?.text.startsWith('}') && !lines[index - 1]?.text.includes('catch');
      const note = PLAN.test(text)
        ? 'No code follows this comment in its block. Is some still to be written?'
        : /\belse *\{$/.test(text) && 'This else has nothing in its body.';
      return endsBlock && note ? [{ file, line, note }] : [];
    })
    .at(0);
}
