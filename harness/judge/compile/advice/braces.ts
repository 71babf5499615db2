// Finds a missing or a spare brace by the indentation. The compiler notices one only later, often in another method.
import ts from 'typescript';
import type { SourceFile } from '../../../files/submission';
import { inserting, type TextChange, withChanges } from '../text-change';
import { type Advice, codeOnly } from './advice-record';

export interface CodeLine {
  readonly number: number;
  readonly indent: number;
  readonly code: string;
  /** The position just after its code. */
  readonly end: number;
}

interface Guess {
  readonly kind: 'unclosed' | 'unopened' | 'spare';
  readonly line: CodeLine;
  readonly change: TextChange;
}

const MOST_GUESSES = 40;
export const HEADER =
  /^(?:(?:public|private|protected|static|export|function|get|set) +)*(?!(?:if|for|while|switch|catch|return)\b)(#?\w+) *\(.*[^;]$/;

/** The places at which a brace may be missing or spare, the likeliest first. */
export function braceGuesses(file: SourceFile): Guess[] {
  const code = codeOnly(file.text);
  const surplus = code.split('{').length - code.split('}').length;
  if (surplus === 0) return [];
  const lines = linesOf(code);
  return [...byIndentation(lines, surplus), ...(surplus > 0 ? beforeEachMethod(lines) : [])].slice(
    0,
    MOST_GUESSES,
  );
}

export function bracesIn(file: SourceFile): Advice[] {
  const [guesses, lines] = [braceGuesses(file), linesOf(codeOnly(file.text))];
  const repair = guesses.find(({ change }) => parses(withChanges(file.text, [change])));
  const guess = repair ?? guesses.at(0);
  if (!guess) return [];
  const { kind, line, change } = guess;
  const last = lines[lines.length - 1];
  if (!repair && kind === 'unclosed' && !last.code.endsWith('}')) {
    const hint = 'Finish the method, and close each (, [ and { that is still open.';
    return [
      { file: file.name, line: last.number, message: 'The file breaks off here.', hint, changes: [change] },
    ];
  }
  const header = lines.findLast(
    (each) => each.number <= line.number && HEADER.test(each.code) && each.indent <= line.indent,
  );
  const name = header && HEADER.exec(header.code)?.[1];
  const where =
    !name || /\bclass\b/.test(line.code)
      ? ''
      : name === 'constructor'
        ? ' in the constructor'
        : ` in ${name}()`;
  const at = lines.find(({ end }) => end >= change.start) ?? line;
  const message = {
    unclosed: `A } is missing${where}: going by the indentation, the block that opens on line ${line.number} ends after line ${at.number}.`,
    unopened: `A { is missing${where}: going by the indentation, a block begins on this line.`,
    spare: `There is a } too many${where}: going by the indentation, this one closes nothing.`,
  }[kind];
  const hint = 'Each { needs one }. Formatting the file in your editor shows which belong together.';
  return [{ file: file.name, line: at.number, message, hint, changes: [change] }];
}

export function linesOf(code: string): CodeLine[] {
  let start = 0;
  return code.split('\n').flatMap((text, index) => {
    const end = start + text.trimEnd().length;
    start += text.length + 1;
    const indent = text.replaceAll('\t', '    ').search(/\S/);
    return indent < 0 ? [] : [{ number: index + 1, indent, code: text.trim(), end }];
  });
}

function byIndentation(lines: readonly CodeLine[], surplus: number): Guess[] {
  const [guesses, unlikely] = [[] as Guess[], [] as Guess[]];
  const open: CodeLine[] = [];
  for (const [index, line] of lines.entries()) {
    const [opener, closes] = [open.at(-1), line.code.startsWith('}')];
    if (surplus > 0 && opener && line.indent < opener.indent + (closes ? 0 : 1)) {
      // A body that is not indented is likelier than a loop or a condition with none.
      const leavesEmpty =
        opener === lines[index - 1] && line.indent === opener.indent && !HEADER.test(line.code);
      (leavesEmpty ? unlikely : guesses).push({
        kind: 'unclosed',
        line: opener,
        change: inserting(lines[index - 1].end, '}'),
      });
    }
    if (surplus < 0 && closes && line.indent > (opener?.indent ?? -1)) {
      const header = lines.slice(0, index).findLast(({ indent }) => indent <= line.indent);
      const start = line.end - line.code.length;
      guesses.push(
        header?.indent === line.indent && !/[;{}]$/.test(header.code)
          ? { kind: 'unopened', line: header, change: inserting(header.end, '{') }
          : { kind: 'spare', line, change: { start, end: start + 1, text: '' } },
      );
    }
    for (const [brace] of line.code.matchAll(/[{}]/g)) {
      if (brace === '{') open.push(line);
      else open.pop();
    }
  }
  const last = lines[lines.length - 1];
  if (open.length > 0) guesses.push({ kind: 'unclosed', line: open[0], change: inserting(last.end, '}') });
  return [...guesses, ...unlikely];
}

/** For code whose indentation says nothing. */
function beforeEachMethod(lines: readonly CodeLine[]): Guess[] {
  const headers = lines.filter(({ code }) => HEADER.test(code));
  return headers.slice(1).map((next, index) => ({
    kind: 'unclosed',
    line: headers[index],
    change: inserting(lines[lines.indexOf(next) - 1].end, '}'),
  }));
}

function parses(text: string): boolean {
  const file = ts.createSourceFile('guess.ts', text, ts.ScriptTarget.ES2022);
  return (file as unknown as { parseDiagnostics: unknown[] }).parseDiagnostics.length === 0;
}
