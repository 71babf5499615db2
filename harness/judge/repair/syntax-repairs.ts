// Finds changes after which a file parses. Each keeps every line at its number.
import ts from 'typescript';
import { bare } from '../../files/names';
import type { SourceFile } from '../../files/submission';
import { adviceOn } from '../compile/advice/advice';
import { codeOnly } from '../compile/advice/advice-record';
import { braceGuesses, type CodeLine, HEADER, linesOf } from '../compile/advice/braces';
import { placeAt } from '../compile/outline';
import type { Place, Problem } from '../compile/places';
import { type TextChange, withChanges } from '../compile/text-change';

/** How many syntax errors, one after another, are repaired in one file. */
const MOST_ERRORS = 4;
const MOST_TRIED = 400;
/** The compiler notices an unfinished line only at the next word, which may be some lines further on. */
const LINES_BACK = 4;

/** The likeliest first: what the advice says, another place for a brace, a line left out, and a method left unwritten. */
export function textsThatParse(file: SourceFile): string[] {
  const found = new Set<string>();
  let tried = 0;
  const search = (text: string, depth: number): void => {
    const problems = syntaxProblemsIn({ ...file, text });
    if (problems.length === 0) return void found.add(text);
    if (depth === MOST_ERRORS) return;
    const results = changesFor({ ...file, text }, problems)
      .filter(() => tried++ < MOST_TRIED)
      .map((changes) => withChanges(text, changes))
      .filter((changed) => changed !== text)
      .map((changed) => ({ changed, left: syntaxProblemsIn({ ...file, text: changed }) }));
    const before = found.size;
    for (const { changed, left } of results) if (left.length === 0) found.add(changed);
    // A change that leaves an error is followed up only if the compiler then gets further.
    const further = results.filter(
      ({ left }, index) =>
        left.length > 0 &&
        (left[0].line > problems[0].line || (index === 0 && left.length < problems.length)),
    );
    const isAdviceFirst = further[0] === results[0];
    for (const { changed } of further.slice(0, found.size > before ? Number(isAdviceFirst) : 3)) {
      search(changed, depth + 1);
    }
  };
  search(file.text, 0);
  // The fewer of the student's characters a repair throws away, the likelier it is what was meant.
  const lost = (text: string): number =>
    Math.max(bare(file.text).length - bare(text.replaceAll(UNWRITTEN, '')).length - 40, 0);
  // A method that has lost its only line counts as not written. A helper that answers a question can do without, and says no.
  const emptyBodies = (text: string): number =>
    bare(text)
      .replace(/\([^()]+\):boolean\{\}/g, '')
      .split(/(?<!for|if|while)\([^()]*\)(?::[\w[\]]+)?\{\}/).length;
  const whole = [...found].filter((text) => emptyBodies(text) <= emptyBodies(file.text));
  return (whole.length > 0 ? whole : [...found]).sort((a, b) => lost(a) - lost(b));
}

const UNWRITTEN = "throw new Error('Not implemented');";

function changesFor(file: SourceFile, problems: readonly Problem[]): TextChange[][] {
  const advice = adviceOn([file], problems).flatMap(({ changes }) => changes);
  const lines = linesOf(codeOnly(file.text));
  const at = lines.findLastIndex(({ number }) => number <= problems[0].line);
  const near = lines.slice(Math.max(at - LINES_BACK, 0), at + 1).reverse();
  const rewritten = (line: CodeLine, text: string): TextChange[] => [
    { start: line.end - line.code.length, end: line.end, text },
  ];
  return [
    advice,
    ...braceGuesses(file).map(({ change }) => [change]),
    ...near
      .filter(({ code }) => /\w/.test(code))
      .flatMap((line) => [
        rewritten(line, ''),
        ...(/[{}]/.test(line.code) ? [rewritten(line, line.code.replace(/[^{}]/g, ''))] : []),
      ]),
    ...unwrittenMethod(lines, at),
  ];
}

/** Going by the indentation, the method around a line with a stub for its body. */
function unwrittenMethod(lines: readonly CodeLine[], at: number): TextChange[][] {
  const headers = lines
    .slice(0, at + 1)
    .filter(({ code }, index) => HEADER.test(code) && (code.endsWith('{') || lines[index + 1]?.code === '{'));
  return headers
    .slice(-2)
    .reverse()
    .flatMap((header) => {
      const from = lines.indexOf(header) + Number(!header.code.endsWith('{'));
      const next = lines.findIndex(({ indent }, index) => index > from && indent <= header.indent);
      const isClosed = next >= 0 && lines[next].indent === header.indent && lines[next].code.startsWith('}');
      const last = next < 0 ? lines.length - 1 : isClosed ? next : next - 1;
      const start = lines[from].end;
      const stub = { start, end: Math.max(lines[last].end, start), text: ` ${UNWRITTEN} }` };
      // The header itself may be the unfinished part.
      return [[stub], [{ start: header.end - header.code.length, end: stub.end, text: '' }]];
    });
}

function syntaxProblemsIn({ name, text }: SourceFile): Problem[] {
  const file = ts.createSourceFile(`/${name}`, text, ts.ScriptTarget.ES2022);
  return (file as unknown as { parseDiagnostics: ts.Diagnostic[] }).parseDiagnostics.map(
    ({ start = 0, length = 0, code, messageText }) => ({
      ...placeAt(file, start),
      kind: 'syntax',
      start,
      end: start + length,
      code,
      text: ts.flattenDiagnosticMessageText(messageText, ' '),
    }),
  );
}

/** The line without which a file parses, if the advice has nothing to say of it and it is not just a brace. */
export function halfTypedLine(file: SourceFile): Place | undefined {
  const problems = syntaxProblemsIn(file);
  const parsesWith = (changes: readonly TextChange[]): boolean =>
    syntaxProblemsIn({ ...file, text: withChanges(file.text, changes) }).length === 0;
  const advised = adviceOn([file], problems).map(({ changes }) => changes);
  if (problems.length === 0 || [...advised, advised.flat()].some(parsesWith)) return undefined;
  const near = linesOf(codeOnly(file.text)).filter(
    ({ number, code }) => number <= problems[0].line && /\w/.test(code),
  );
  // A loop or a condition without braces needs a statement in the line's place.
  const found = near
    .slice(-LINES_BACK)
    .findLast(({ code, end }) =>
      ['', ';'].some((text) => parsesWith([{ start: end - code.length, end, text }])),
    );
  return found && { file: file.name, line: found.number };
}
