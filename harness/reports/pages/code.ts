// A student's source, coloured.
import hljs from 'highlight.js/lib/core';
import typescript from 'highlight.js/lib/languages/typescript';
import { linesIn, type SourceFile } from '../../files/submission';
import { Markup, markup } from '../markup';
import { printable } from '../printable';

hljs.registerLanguage('typescript', typescript);

/** Longer text, or a longer line, is no first-year program, and could take long to colour. */
const [LONGEST_TEXT, LONGEST_LINE] = [40_000, 500];

export function colouredLines(file: SourceFile): Markup[] {
  const lines = linesIn(file);
  if (file.text.length > LONGEST_TEXT || lines.some(({ length }) => length > LONGEST_LINE)) {
    return lines.map((line) => markup`${line}`);
  }
  const { value } = hljs.highlight(printable(lines.join('\n')), { language: 'typescript' });
  // A comment or a string may run over several lines, and each line must be whole by itself.
  const open: string[] = [];
  return value.split('\n').map((line) => {
    const before = open.join('');
    for (const [tag] of line.matchAll(/<\/?span[^>]*>/g)) {
      if (tag.startsWith('</')) open.pop();
      else open.push(tag);
    }
    return new Markup(before + line + '</span>'.repeat(open.length));
  });
}
