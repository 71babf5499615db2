import { counted } from '../../../spec/words';
import { displayName, isLost, type ClassResult, type StudentResult } from '../../score/result';
import { concernsAbout } from '../attention';
import { describeChange, gradebookLists, scoresIn } from '../class-facts';
import { markup, type Markup } from '../markup';
import { commonMistakes, mistakesOf } from './common-mistakes';
import { page } from './parts';

const BANDS = 10;

const SORTING = `
for (const header of document.querySelectorAll('#students th')) header.addEventListener('click', () => {
  const way = header.ariaSort === 'ascending' ? -1 : 1;
  for (const other of header.parentNode.children) other.ariaSort = null;
  header.ariaSort = way > 0 ? 'ascending' : 'descending';
  const body = document.querySelector('#students tbody');
  const order = new Intl.Collator(undefined, { numeric: true });
  const compare = (a, b) => 'value' in a.dataset ? a.dataset.value - b.dataset.value : order.compare(a.textContent, b.textContent);
  body.append(...[...body.rows].sort((a, b) => way * compare(a.cells[header.cellIndex], b.cells[header.cellIndex])));
});`;

export function classPage(result: ClassResult): string {
  const { assignment, students, maxScore, source } = result;
  const { scores, mean, median } = scoresIn(result);
  return page(
    `${assignment}: the class`,
    markup`<header>
  <div><p class="soft">${scores.length} of ${counted(students.length, 'submission')} graded · read as ${source} · <a href="grades.csv">grades.csv</a></p><h1>${assignment}</h1></div>
  ${mean !== undefined && markup`<div class="score"><small>mean </small>${mean}<small> · median </small>${median}<small> / ${maxScore}</small></div>`}
</header>
<h2>These need a person</h2>
${attention(result)}
${changes(result)}
${gradebook(result)}
<div class="columns">
  <section><h2>Scores</h2><div class="card">${histogram(scores, maxScore)}</div></section>
  <section><h2>Pass rate of each criterion</h2><div class="card">${passRates(result)}</div></section>
</div>
${commonMistakes(students)}
${mends(students)}
<h2>Students</h2>
<div class="card">${table(students)}</div>
<p class="soft">lifegrade ${result.graderVersion}, seed ${result.seed}</p>`,
    SORTING,
  );
}

function link(student: StudentResult, label = displayName(student)): Markup {
  return markup`<a href="${student.feedback.split('/').map(encodeURIComponent).join('/')}">${label}</a>`;
}

function attention({ students, notes }: ClassResult): Markup {
  const rows = students.flatMap((student) =>
    concernsAbout(student).map(
      ({ kind, message }) =>
        markup`<tr><td>${link(student)}</td><th class="nowrap">${kind}</th><td>${message}</td></tr>`,
    ),
  );
  if (rows.length === 0 && notes.length === 0) {
    return markup`<div class="card"><p>Nobody. Every submission was graded without doubt.</p></div>`;
  }
  return markup`<div class="card urgent">${notes.map((note) => markup`<p>${note}</p>`)}<table><tbody>${rows}</tbody></table></div>`;
}

function changes(result: ClassResult): Markup | false {
  const rows = result.changes.map(
    (change) => markup`<tr><td>${displayName(change)}</td><td>${describeChange(change)}</td></tr>`,
  );
  return (
    rows.length > 0 &&
    markup`<h2>Changed since the last run</h2><div class="card"><table><tbody>${rows}</tbody></table></div>`
  );
}

function mends(students: readonly StudentResult[]): Markup | false {
  const rows = students.flatMap((student) =>
    (student.mends ?? []).map(
      ({ criterion, file, line, edit }) =>
        markup`<tr><td>${link(student)}</td><td class="nowrap">${criterion}</td><td>${file}:${line}<br><code>${edit}</code></td></tr>`,
    ),
  );
  return (
    rows.length > 0 &&
    markup`<h2>Judged with a mistake mended</h2><div class="card"><p class="soft">The mistake still costs its own criterion. What it hid was judged with the edit below, which the student is not shown.</p><table><tbody>${rows}</tbody></table></div>`
  );
}

function gradebook({ gradebook: report }: ClassResult): Markup | undefined {
  if (!report) return undefined;
  const lists = gradebookLists(report).map(
    ([heading, names]) => markup`<p><b>${heading}:</b> ${names.join('; ')}</p>`,
  );
  return markup`<h2>Gradebook</h2><div class="card${lists.length > 0 && ' urgent'}">
  <p><a href="${encodeURIComponent(report.file)}">${report.file}</a> has ${counted(report.filled, 'grade')} filled in under “${report.column}”.</p>${lists}</div>`;
}

/** Ten equal bands, and one more for full marks. */
function histogram(scores: readonly number[], maxScore: number): Markup {
  const bandOf = (score: number): number =>
    score >= maxScore ? BANDS : Math.floor((score / maxScore) * BANDS);
  const counts = Array.from(
    { length: BANDS + 1 },
    (_, band) => scores.filter((score) => bandOf(score) === band).length,
  );
  const column = (count: number, band: number): Markup =>
    markup`<div>${count || ''}<div class="column" style="height:${((count / Math.max(1, ...counts)) * 10).toFixed(2)}rem"></div><span class="soft">${band * 10}</span></div>`;
  return markup`<div class="histogram">${counts.map(column)}</div><p class="soft">Students, by percentage of the points. The last column is full marks.</p>`;
}

function passRates({ criteria, students }: ClassResult): Markup {
  const rows = criteria.map(({ id, title }) => {
    const verdicts = students.flatMap((student) => student.criteria.filter((each) => each.id === id));
    const percent = Math.floor(
      (verdicts.filter((each) => !isLost(each)).length * 100) / Math.max(1, verdicts.length),
    );
    return markup`<tr><th class="nowrap" title="${id}">${title}</th><td style="width:100%"><div class="bar"><div style="width:${percent}%"></div></div></td><td class="number">${percent}%</td></tr>`;
  });
  return markup`<table class="rates"><tbody>${rows}</tbody></table>`;
}

function table(students: readonly StudentResult[]): Markup {
  const hasNames = students.some(({ id, name }) => id !== name);
  const hasTimes = students.some(({ late, submittedAt }) => late || submittedAt);
  const heading = (text: string, style = ''): Markup =>
    markup`<th class="${style}"><button>${text}</button></th>`;
  const row = (student: StudentResult): Markup => {
    const { id, name, score, late, submittedAt = '', override, criteria } = student;
    const isOverridden = override ?? criteria.some((each) => each.override);
    const remarks = [
      ...mistakesOf(student).map(({ title }) => title),
      ...(isOverridden ? ['Overridden'] : []),
    ];
    return markup`<tr><td>${link(student, name)}</td>${hasNames && markup`<td>${id}</td>`}<td class="number" data-value="${score ?? -1}">${score ?? 'not graded'}</td>${hasTimes && markup`<td class="nowrap">${late ? 'late' : submittedAt.replace('T', ' ').slice(0, 16)}</td>`}<td>${remarks.join(' · ')}</td></tr>\n`;
  };
  return markup`<table id="students"><thead><tr>${heading('Name')}${hasNames && heading('Id')}${heading('Score', 'number')}${hasTimes && heading('Handed in')}${heading('Mistakes')}</tr></thead><tbody>${students.map(row)}</tbody></table>`;
}
