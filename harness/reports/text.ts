import { stripVTControlCharacters } from 'node:util';
import { createColors } from 'picocolors';
import wrapAnsi from 'wrap-ansi';
import { type CriterionResult, type Grade, isSettled, type Result, type SourceLine } from '../result';
import { allOf } from '../words';
import {
  COSTS_NOTHING,
  drawingsOf,
  hasAllowance,
  headingWithoutTasks,
  pointsOf,
  remarksIn,
  reviewsIn,
  stagesIn,
  STATUS_MARKS,
  type Task,
  tasksByCost,
  verdictOf,
  WITH_ALLOWANCE,
} from './feedback';
import { markersWords, placeOfSaid, type Said, saidInWords } from './markers-words';
import { noticesOf, scoreSteps } from './notices';
import { oneLine, printable } from './printable';
import { boardLines } from './text-boards';

export interface Terminal {
  readonly width: number;
  readonly hasColour: boolean;
  /** How the reader would type a command with these flags. Left out where they have no terminal. */
  readonly command?: (name: 'check' | 'view', flags: string) => string;
}

export const PLAIN: Terminal = { width: 80, hasColour: false };

const COLOURS = { pass: 'green', fail: 'red', blocked: 'dim', review: 'yellow' } as const;

/**
 * Progress by stage, then the one thing to fix next in full, then the rest in brief.
 * @param inFull `all` is for a reader who cannot ask for more.
 */
export function textReport(
  result: Grade & Pick<Result, 'assignment' | 'stages'>,
  terminal: Terminal,
  inFull: 'first' | 'all' = 'first',
): string {
  const page = new Page(terminal);
  const {
    costly: [next, ...later],
    free,
  } = tasksByCost(result);
  const isAlone = result.criteria.length === 1;
  page.line(
    page.colours.bold(
      `${result.assignment}: ${result.score === null ? 'not graded' : `${result.score}/${result.maxScore}`}`,
    ),
  );
  for (const notice of noticesOf(result)) {
    page.paragraph(result.notes.some(({ message }) => message === notice) ? `Note: ${notice}` : notice, 0);
  }
  for (const [step, score] of result.lateness || result.adjustment ? scoreSteps(result) : []) {
    page.paragraph(`${step}: ${score}`, 2);
  }
  const words = markersWords(result);
  if (words.length > 0) page.title('From your marker');
  for (const said of words) page.said(said);
  page.line();
  page.progress(result);
  if (result.criteria.some(hasAllowance)) page.paragraph(`\n* ${WITH_ALLOWANCE}`, 0);
  if (next) {
    page.title('Fix this next');
    page.task(next, true);
  }
  const list = (title: string, tasks: readonly Task[]): void => {
    if (tasks.length > 0) page.title(title);
    for (const task of tasks) page.task(task, inFull === 'all' || isAlone);
  };
  list('After that', later);
  if (!next && result.criteria.length > 0) page.title(headingWithoutTasks(result));
  list(COSTS_NOTHING, free);
  list('Your instructor will look at this; for now it has its points', reviewsIn(result));
  list('Also', remarksIn(result));
  if (later.length > 0 && terminal.command) {
    page.line(`See one of them in full: ${terminal.command('check', `--only ${later[0].criterion.id}`)}`);
  }
  return page.toString();
}

/** One criterion in full, for the platforms that show each by itself. */
export function criterionText(criterion: CriterionResult): string {
  const page = new Page(PLAIN);
  page.details(criterion, true, 0);
  return page.toString();
}

class Page {
  readonly colours: ReturnType<typeof createColors>;
  private readonly lines: string[] = [];

  constructor(private readonly terminal: Terminal) {
    this.colours = createColors(terminal.hasColour);
  }

  toString(): string {
    const text = this.lines.join('\n').replace(/\n{3,}/g, '\n\n');
    return `${text.trimEnd()}\n`;
  }

  line(text = '', indent = 0): void {
    this.lines.push((' '.repeat(indent) + text).trimEnd());
  }

  title(text: string): void {
    this.line();
    this.wrapped(this.colours.bold(text), 0);
    this.line();
  }

  paragraph(text: string | undefined, indent: number): void {
    if (text) this.wrapped(printable(text), indent);
  }

  said(said: Said): void {
    if (said.file) {
      this.line(`${this.colours.cyan(oneLine(placeOfSaid(said) ?? ''))}  ${oneLine(said.code ?? '')}`, 2);
    }
    this.paragraph(saidInWords(said), said.file ? 4 : 2);
  }

  progress(result: Grade & Pick<Result, 'stages'>): void {
    for (const { heading, criteria, points, passes } of stagesIn(result, result.stages)) {
      this.row(this.colours.bold(heading), passes ? `${points} pass` : `${points}     `, 0);
      for (const criterion of criteria) {
        if (criterion.status !== 'blocked') {
          this.verdict(criterion, 2, hasAllowance(criterion) ? ' *' : '', isSettled(result));
        }
      }
      const blocked = criteria.filter(({ status }) => status === 'blocked');
      if (blocked.length > 0) {
        const label = `${STATUS_MARKS.blocked} ${blocked.length} that cannot be checked yet`;
        this.row(this.colours.dim(label), `${pointsOf(...blocked)}     `, 2);
      }
    }
  }

  task({ criterion, consequences }: Task, inFull: boolean): void {
    this.verdict(criterion, 0, ` (${criterion.id})`);
    this.details(criterion, inFull, 2);
    const titles = (status: string): string =>
      allOf(consequences.filter((each) => each.status === status).map(({ title }) => `"${title}"`));
    if (titles('fail')) {
      this.wrapped(this.colours.dim(`Failing too, through this or another mistake: ${titles('fail')}.`), 2);
    }
    if (titles('blocked')) this.wrapped(this.colours.dim(`Waiting for this: ${titles('blocked')}.`), 2);
    const { command } = this.terminal;
    if (
      inFull &&
      command &&
      criterion.evidence?.board &&
      criterion.diagnosis !== 'not-implemented' &&
      !criterion.mended
    ) {
      this.line(
        `${criterion.evidence.canReplay ? 'Replay it' : 'Open such a board'}: ${command('view', `--failure ${criterion.id}`)}`,
        2,
      );
    }
    this.line();
  }

  details({ message, hint, evidence = {} }: CriterionResult, inFull: boolean, indent: number): void {
    this.paragraph(message, indent);
    if (inFull) this.paragraph(hint, indent);
    const block = (heading: string | undefined, lines: readonly string[]): void => {
      if (lines.length === 0) return;
      this.line();
      this.paragraph(heading, indent);
      for (const text of lines) this.line(text, indent + 2);
    };
    const quote = ({ file, line, text }: SourceLine): string =>
      `${this.colours.cyan(oneLine(`${file}:${line}`))}  ${oneLine(text)}`;
    if (evidence.source && inFull) this.line();
    for (const source of inFull ? (evidence.source ?? []) : (evidence.source?.slice(0, 1) ?? [])) {
      this.line(quote(source), indent + 2);
      if (source.note) this.wrapped(this.colours.dim(printable(source.note)), indent + 4);
    }
    if (!inFull) return;
    block(undefined, boardLines(drawingsOf(evidence), this.terminal.width - indent - 2, this.colours));
    const printed = evidence.output ? printable(evidence.output).trimEnd().split('\n') : [];
    block('While it was tested, your code printed:', printed.map(behindBar));
    block('To see it for yourself, paste this into a test of your own:', evidence.code?.split('\n') ?? []);
    this.line();
  }

  private verdict(criterion: CriterionResult, indent: number, suffix = '', isAccepted = false): void {
    const mark = this.colours[COLOURS[criterion.status]](verdictOf(criterion, isAccepted).mark);
    this.row(
      `${mark} ${oneLine(criterion.title)}${this.colours.dim(suffix)}`,
      `${pointsOf(criterion)}     `,
      indent,
    );
  }

  /** Puts the points at the right-hand edge, or after the label where there is no room. */
  private row(label: string, points: string, indent: number): void {
    const room =
      Math.min(this.terminal.width, 72) - indent - stripVTControlCharacters(label).length - points.length;
    if (room > 0) this.line(label + ' '.repeat(room) + points, indent);
    else this.wrapped(`${label} ${points.trim()}`, indent);
  }

  private wrapped(text: string, indent: number): void {
    const width = Math.max(this.terminal.width - indent, 10);
    for (const line of wrapAnsi(text, width, { hard: true }).split('\n')) {
      this.line(line, indent);
    }
  }
}

function behindBar(text: string): string {
  return `| ${text}`;
}
