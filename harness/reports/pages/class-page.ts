import { type ClassResult, displayName, isLost, type StudentResult } from '../../result';
import { counted } from '../../words';
import {
  describeChange,
  filesToUse,
  gradebookLists,
  heldBackIn,
  peopleNeeded,
  scoresIn,
} from '../class-facts';
import { markup, type Markup } from '../markup';
import { commonMistakes } from './common-mistakes';
import { link, page } from './parts';
import { NO_PROOF } from './side-by-side';
import { studentTable, TABLE_SCRIPT } from './student-table';

const BANDS = 10;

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
${heldBack(result)}
${changes(result)}
${gradebook(result)}
${files(result)}
<div class="columns">
  <section><h2>Scores</h2><div class="card">${histogram(scores, maxScore)}</div></section>
  <section><h2>Pass rate of each criterion</h2><div class="card">${passRates(result)}</div></section>
</div>
${commonMistakes(students)}
${similarWork(result)}
${mends(students)}
<h2>Students</h2>
<div class="card">${studentTable(students)}</div>
<p class="soft">lifegrade ${result.graderVersion}, seed ${result.seed}</p>`,
    TABLE_SCRIPT,
  );
}

function attention(result: ClassResult): Markup {
  const { notes, toMark } = result;
  const rows = peopleNeeded(result).map(
    ({ student, kind, message }) =>
      markup`<tr><td>${link(student)}</td><th class="nowrap">${kind}</th><td>${message}</td></tr>`,
  );
  const paragraphs = [
    ...notes,
    ...(toMark
      ? [
          `${counted(toMark.rows, 'mark')} ${toMark.rows === 1 ? 'is' : 'are'} still to be given, in ${toMark.file}.`,
        ]
      : []),
  ];
  if (rows.length === 0 && paragraphs.length === 0) {
    return markup`<div class="card"><p>Nobody. Every submission was graded without doubt.</p></div>`;
  }
  return markup`<div class="card urgent">${paragraphs.map((note) => markup`<p>${note}</p>`)}<table class="stacked"><tbody>${rows}</tbody></table></div>`;
}

function heldBack(result: ClassResult): Markup | false {
  const paragraphs = heldBackIn(result).map((text) => markup`<p>${text}</p>`);
  return paragraphs.length > 0 && markup`<h2>Held back</h2><div class="card urgent">${paragraphs}</div>`;
}

function files(result: ClassResult): Markup | false {
  const paragraphs = filesToUse(result).map(
    ([file, use]) => markup`<p><a href="${file}">${file}</a> ${use}</p>`,
  );
  return paragraphs.length > 0 && markup`<h2>Next steps</h2><div class="card">${paragraphs}</div>`;
}

function similarWork({ similar, students }: ClassResult): Markup | false {
  const byId = new Map(students.map((student) => [student.id, student]));
  const shown = similar.filter((pair) => pair.page);
  const rows = shown.map(
    (pair) =>
      markup`<tr>${pair.students.map((id) => markup`<td>${link(byId.get(id) as StudentResult)}</td>`)}<td class="number">${Math.round(pair.similarity * 100)}% alike</td><td class="nowrap"><a href="${pair.page}">Side by side</a></td></tr>`,
  );
  const more =
    similar.length > shown.length &&
    markup`<p class="soft">results.json has ${counted(similar.length - shown.length, 'more pair')}.</p>`;
  return (
    rows.length > 0 &&
    markup`<h2>Similar work</h2><div class="card"><p class="soft">${NO_PROOF}</p><table class="stacked"><tbody>${rows}</tbody></table>${more}</div>`
  );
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
        markup`<tr><td>${link(student)}</td><td class="nowrap">${criterion}</td><td>${file}:${line}<br>${edit.split('`').map((part, index) => (index % 2 === 1 ? markup`<code>${part}</code>` : part))}</td></tr>`,
    ),
  );
  return (
    rows.length > 0 &&
    markup`<h2>Judged with a mistake repaired</h2><div class="card"><p class="soft">The mistake still costs its own criterion. What it hid was judged with the edit below, which the student is not shown.</p><table class="stacked"><tbody>${rows}</tbody></table></div>`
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
    const verdicts = students.flatMap((student) =>
      student.criteria.filter((each) => each.id === id && !each.awaits),
    );
    const isMarked = verdicts.every(({ override }) => override?.was === null);
    if (isMarked) return false;
    const percent = Math.floor(
      (verdicts.filter((each) => !isLost(each)).length * 100) / Math.max(1, verdicts.length),
    );
    return markup`<tr><th class="nowrap" title="${id}">${title}</th><td style="width:100%"><div class="bar"><div style="width:${percent}%"></div></div></td><td class="number">${percent}%</td></tr>`;
  });
  return markup`<table class="rates"><tbody>${rows}</tbody></table>`;
}
