import { DIAGNOSES, type Diagnosis } from '../../../spec/diagnose/finding';
import { counted } from '../../../spec/words';
import { groupBy } from '../../group';
import type { CriterionResult, StudentResult } from '../../score/result';
import { tasksIn } from '../feedback';
import { markup, type Markup } from '../markup';
import { boards } from './parts';

const MISTAKES_SHOWN = 6;

interface Mistake {
  readonly title: string;
  readonly criterion: CriterionResult;
}

/** A mistake goes by its diagnosis, or by its criterion where it has none. */
export function mistakesOf(student: StudentResult): Mistake[] {
  const all = tasksIn(student).flatMap(({ criterion }) => {
    const named = [criterion.diagnosis ?? [], criterion.otherDiagnoses ?? []]
      .flat()
      .map((code: Diagnosis) => DIAGNOSES[code]);
    return (named.length > 0 ? named : [`Fails “${criterion.title}”`]).map((title) => ({ title, criterion }));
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

/** Shows the smallest board on which any student made the mistake. */
function mistakeCard(title: string, cases: readonly Mistake[]): Markup {
  const criteria = cases.map(({ criterion }) => criterion);
  const size = ({ evidence }: CriterionResult): number => String(evidence?.actual).length;
  const drawn = criteria.filter(({ evidence }) => evidence?.actual?.length);
  const [example = criteria[0]] = drawn.sort((a, b) => size(a) - size(b));
  return markup`<section class="card"><h3><span>${title}</span><span class="number">${counted(cases.length, 'student')}</span></h3>
  <p class="soft">One of them was told: ${example.message}</p>${boards(example.evidence, 'theirs')}</section>`;
}
