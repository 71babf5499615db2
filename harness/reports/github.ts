import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import type { CriterionResult, Result } from '../result';
import { pointsOf, reviewsIn, tasksIn, verdictOf } from './feedback';
import { noticesOf } from './notices';
import { oneLine, printable } from './printable';
import { criterionText, PLAIN, textReport } from './text';

/** The runner obeys commands anywhere in a log, except between two marks that the text cannot guess. */
export function withCommandsOff(text: string): string {
  const token = randomUUID();
  return `::stop-commands::${token}\n${text.trimEnd()}\n::${token}::\n`;
}

/** @param folder The submission's folder, from the root of the repository. */
export function githubLog(result: Result, folder: string): string {
  const annotated = [...tasksIn(result), ...reviewsIn(result)];
  const score = command('notice', { title: result.assignment }, `Points ${result.score}/${result.maxScore}`);
  return (
    withCommandsOff(textReport(result, PLAIN)) +
    annotated.map(({ criterion }) => annotation(result, criterion, folder)).join('') +
    score
  );
}

function annotation({ files }: Result, criterion: CriterionResult, folder: string): string {
  const [source] = criterion.evidence?.source ?? [];
  const path = files.find(({ name }) => name === source?.file)?.path;
  const place: Record<string, string> = path
    ? { file: posix.join(folder, path), line: String(source.line) }
    : {};
  const title = `${criterion.title} (${pointsOf(criterion)})`;
  return command(
    criterion.status === 'review' ? 'warning' : 'error',
    { ...place, title },
    [
      criterion.message,
      criterion.hint ?? [],
      (criterion.evidence?.source ?? []).flatMap(({ file, line, note }) =>
        note ? `${file}, line ${line}: ${note}` : [],
      ),
    ]
      .flat()
      .join('\n'),
  );
}

function command(name: string, properties: Readonly<Record<string, string>>, message: string): string {
  const escape = (text: string, special: RegExp): string =>
    printable(text).replaceAll('##[', '## [').replace(special, encodeURIComponent);
  const pairs = Object.entries(properties).map(([key, value]) => `${key}=${escape(value, /[%\n:,]/g)}`);
  return `::${name} ${pairs.join(',')}::${escape(message, /[%\n]/g)}\n`;
}

/** The job summary, in Markdown. */
export function githubSummary(result: Result): string {
  const notes = noticesOf(result);
  return [
    `## ${result.assignment}: ${result.score}/${result.maxScore}\n`,
    ...notes.map((note) => `${markdownText(note)}\n`),
    '| Criterion | Verdict | Points |\n| --- | --- | ---: |',
    ...result.criteria.map(
      (each) =>
        `| ${each.title.replace(/[^\w ']/g, markdownText)} (\`${each.id}\`) | ${verdictOf(each).mark} ${verdictOf(each).word}${each.mended ? ', with a mistake repaired' : ''} | ${pointsOf(each)} |`,
    ),
    ...tasksIn(result).map(
      ({ criterion }) =>
        `\n### ${criterion.title.replace(/[^\w ']/g, markdownText)}\n\n${codeBlock(criterionText(criterion))}`,
    ),
    '',
  ].join('\n');
}

function markdownText(text: string): string {
  return oneLine(text).replace(/[!-+\-/:-@[-`{-~]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The fence is longer than any run of backticks inside, so the text cannot close it. */
export function codeBlock(text: string): string {
  const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}text\n${text.trimEnd()}\n${fence}`;
}
