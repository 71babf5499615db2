import { DIAGNOSES } from '../../built-ins';
import { groupBy } from '../../group';
import type { CriterionResult, StudentResult } from '../../result';
import { counted } from '../../words';
import { tasksIn } from '../feedback';
import { type Markup, markup } from '../markup';
import { boards, link } from './parts';

const MISTAKES_SHOWN = 6;
const MISTAKE_NAMES: Readonly<Record<string, string | undefined>> = {
  'not-implemented': 'Not written yet',
  'never-finishes': 'Never finishes',
  ...DIAGNOSES,
};

interface Mistake {
  readonly title: string;
  readonly criterion: CriterionResult;
  readonly student: StudentResult;
}

/** A mistake goes by its diagnosis. Where it has none, those who fail the same tests in the same way have the same one. */
export function mistakesOf(student: StudentResult): Mistake[] {
  const all = tasksIn(student).flatMap(({ criterion }) => {
    const named = [criterion.diagnosis ?? [], criterion.otherDiagnoses ?? []]
      .flat()
      .map(
        (code) =>
          `${MISTAKE_NAMES[code] ?? code}${code === criterion.diagnosis && criterion.failedAs ? `: ${criterion.failedAs}` : ''}`,
      );
    const unnamed = `Fails “${criterion.title}”${criterion.failedAs ? `: ${criterion.failedAs}` : ''}`;
    return (named.length > 0 ? named : [unnamed]).map((title) => ({ title, criterion, student }));
  });
  return all.filter((mistake, index) => all.findIndex(({ title }) => title === mistake.title) === index);
}

export function commonMistakes(students: readonly StudentResult[]): Markup | false {
  const cards = [...groupBy(students.flatMap(mistakesOf), ({ title }) => [title])]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MISTAKES_SHOWN)
    .map(([title, cases]) => mistakeCard(title, cases));
  return (
    cards.length > 0 && markup`<h2>To go over in the next lecture</h2><div class="columns">${cards}</div>`
  );
}

const MOST_LINKS = 30;

/** The example is from work in which no other mistake could show, and is the smallest that can be followed by hand. */
function mistakeCard(title: string, cases: readonly Mistake[]): Markup {
  const size = ({ evidence }: CriterionResult): number =>
    evidence?.start && evidence.actual
      ? String(evidence.start).length
      : 1000 + (evidence?.code?.length ?? 1e6);
  const isAlone = ({ student, criterion }: Mistake): boolean =>
    (criterion.failedAs !== undefined && !criterion.diagnosis) ||
    mistakesOf(student).every(
      (each) => each.title === title || (each.criterion !== criterion && isInSource(each.criterion)),
    );
  const [shown] = cases.filter(isAlone).sort((a, b) => size(a.criterion) - size(b.criterion)) as (
    Mistake | undefined
  )[];
  const example = shown?.criterion;
  const { start, code, source = [] } = example?.evidence ?? {};
  // Pictures that begin with the start say it all.
  const isPictured = start !== undefined;
  const students = cases
    .slice(0, MOST_LINKS)
    .map(({ student }, index) => markup`${index > 0 && ' · '}${link(student, student.name)}`);
  return markup`<section class="card"><h3><span>${title}</span><span class="number">${counted(cases.length, 'student')}</span></h3>
${example ? markup`<p class="lines">${example.message}</p>` : markup`<p class="soft">Each of them has another mistake too, so no example shows this one alone.</p>`}
${shown && source.slice(0, 1).map(({ file, line, text }) => markup`<pre>${file}:${line}  ${text}</pre><p class="note">From the work of ${link(shown.student, shown.student.name)}</p>`)}
${code && !isPictured && markup`<pre>${code}</pre>`}${(start || code) && boards(example?.evidence, 'theirs')}
<p class="soft">${students}${cases.length > MOST_LINKS && ` and ${cases.length - MOST_LINKS} more`}</p></section>`;
}

/** A mistake that no calls can show, as one of design, changes nothing that the program does. */
function isInSource({ evidence, diagnosis }: CriterionResult): boolean {
  return !diagnosis && !evidence?.code && !evidence?.board;
}
