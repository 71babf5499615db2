import { DESIGN } from '../../../spec/charge/tables';
import { DIAGNOSES, type Diagnosis } from '../../../spec/diagnose/finding';
import { counted } from '../../../spec/words';
import { groupBy } from '../../group';
import type { CriterionResult, StudentResult } from '../../score/result';
import { tasksIn } from '../feedback';
import { markup, type Markup } from '../markup';
import { boards, link } from './parts';

const MISTAKES_SHOWN = 6;

interface Mistake {
  readonly title: string;
  readonly criterion: CriterionResult;
  readonly student: StudentResult;
}

/** A mistake goes by its diagnosis, or by its criterion where it has none. */
export function mistakesOf(student: StudentResult): Mistake[] {
  const all = tasksIn(student).flatMap(({ criterion }) => {
    const named = [criterion.diagnosis ?? [], criterion.otherDiagnoses ?? []]
      .flat()
      .map((code: Diagnosis) => DIAGNOSES[code]);
    return (named.length > 0 ? named : [`Fails “${criterion.title}”`]).map((title) => ({
      title,
      criterion,
      student,
    }));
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
    mistakesOf(student).every(
      (each) => each.title === title || (each.criterion !== criterion && isInSource(each.criterion)),
    );
  const [example] = cases
    .filter(isAlone)
    .map(({ criterion }) => criterion)
    .sort((a, b) => size(a) - size(b)) as (CriterionResult | undefined)[];
  const { start, code } = example?.evidence ?? {};
  const isOneStep = start && code?.match(/\.(nextGeneration|act)\(/g)?.length === 1;
  const students = cases
    .slice(0, MOST_LINKS)
    .map(({ student }, index) => markup`${index > 0 && ' · '}${link(student, student.name)}`);
  return markup`<section class="card"><h3><span>${title}</span><span class="number">${counted(cases.length, 'student')}</span></h3>
${example ? markup`<p>${example.message}</p>` : markup`<p class="soft">Each of them has another mistake too, so no example shows this one alone.</p>`}
${code && !isOneStep && markup`<pre>${code}</pre>`}${(start || code) && boards(example?.evidence, 'theirs')}
<p class="soft">${students}${cases.length > MOST_LINKS && ` and ${cases.length - MOST_LINKS} more`}</p></section>`;
}

/** A mistake of this kind changes no board. */
function isInSource({ id }: CriterionResult): boolean {
  return ['compiles', 'own-tests', ...DESIGN].includes(id);
}
