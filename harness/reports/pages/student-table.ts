import type { StudentResult } from '../../result';
import { counted } from '../../words';
import { concernsAbout } from '../attention';
import { type Markup, markup } from '../markup';
import { mistakesOf } from './common-mistakes';
import { link } from './parts';

/** The order and the filters are kept in the address, so that Back comes to the table as it was left. */
export const TABLE_SCRIPT = `
const state = new URLSearchParams(location.hash.slice(1));
const headers = [...document.querySelectorAll('#students th')];
const body = document.querySelector('#students tbody');
const rows = [...body.rows];
const filters = [...document.querySelectorAll('#filters [name]')];
const order = new Intl.Collator(undefined, { numeric: true });
const PLAIN = { ł: 'l', ø: 'o', đ: 'd', ð: 'd', ħ: 'h', ı: 'i', þ: 'th', ß: 'ss', æ: 'ae', œ: 'oe' };
const plain = (text) => text.toLowerCase().normalize('NFD').replace(/\\p{M}/gu, '').replace(/[łøđðħıþßæœ]/g, (letter) => PLAIN[letter]);
const compare = (a, b) => 'value' in a.dataset ? a.dataset.value - b.dataset.value : order.compare(a.textContent, b.textContent);
function show() {
  const header = headers[state.get('sort')];
  const way = state.has('down') ? -1 : 1;
  for (const each of headers) each.ariaSort = each !== header ? null : way > 0 ? 'ascending' : 'descending';
  if (header) body.append(...[...rows].sort((a, b) => way * compare(a.cells[header.cellIndex], b.cells[header.cellIndex])));
  const [name, section, mistake] = ['name', 'section', 'mistake'].map((key) => state.get(key) ?? '');
  for (const row of rows) row.hidden = !plain(name).split(' ').every((word) => plain(row.dataset.name).includes(word))
    || (section !== '' && row.dataset.section !== section) || (mistake !== '' && !JSON.parse(row.dataset.mistakes).includes(mistake));
  document.querySelector('#shown').textContent = rows.filter((row) => !row.hidden).length + ' of ' + rows.length + ' shown';
}
function change(key, value) {
  if (value === '') state.delete(key); else state.set(key, value);
  history.replaceState(null, '', '#' + state);
  show();
}
for (const header of headers) header.addEventListener('click', () => {
  change('down', header.ariaSort === 'ascending' ? '1' : '');
  change('sort', String(header.cellIndex));
});
for (const filter of filters) {
  filter.value = state.get(filter.name) ?? '';
  filter.addEventListener('input', () => change(filter.name, filter.value));
}
show();`;

export function studentTable(students: readonly StudentResult[]): Markup {
  const hasNames = students.some(({ id, name }) => id !== name);
  const hasTimes = students.some(({ late, submittedAt }) => late || submittedAt);
  const sections = [...new Set(students.flatMap(({ section }) => section ?? []))].sort();
  const mistakes = students.map((student) => mistakesOf(student).map(({ title }) => title));
  const heading = (text: string, style = ''): Markup =>
    markup`<th class="${style}"><button>${text}</button></th>`;
  const choice = (name: string, label: string, options: readonly string[]): Markup | false =>
    options.length > 0 &&
    markup`<select name="${name}" aria-label="Filter by ${name}"><option value="">${label}</option>${options.map((each) => markup`<option value="${each}">${each}</option>`)}</select>`;
  const row = (student: StudentResult, index: number): Markup => {
    const {
      id,
      name,
      score,
      late,
      lateness,
      section = '',
      submittedAt = '',
      override,
      adjustment,
      criteria,
    } = student;
    const remarks = [
      ...mistakes[index],
      ...((override ??
      adjustment ??
      lateness?.override ??
      criteria.some((each) => each.override && each.override.was !== null))
        ? ['Overridden']
        : []),
      ...(concernsAbout(student).some(({ kind }) => kind === 'To mark') ? ['To mark'] : []),
      ...(student.heldBack ? ['Held back'] : []),
    ];
    const handedIn = lateness?.days
      ? `${counted(lateness.days, 'day')} late`
      : late
        ? 'late'
        : submittedAt.replace('T', ' ').slice(0, 16);
    return markup`<tr data-name="${name} ${id}" data-section="${section}" data-mistakes="${JSON.stringify(mistakes[index])}"><td>${link(student, name)}</td>${hasNames && markup`<td>${id}</td>`}${sections.length > 0 && markup`<td>${section}</td>`}<td class="number" data-value="${score ?? -1}">${score ?? 'not graded'}</td>${hasTimes && markup`<td class="nowrap">${handedIn}</td>`}<td class="remarks">${remarks.join(' · ')}</td></tr>\n`;
  };
  return markup`<div id="filters"><input type="search" name="name" placeholder="Filter by name" aria-label="Filter by name">${choice('section', 'Every section', sections)}${choice('mistake', 'Every mistake', [...new Set(mistakes.flat())].sort())}<span id="shown" class="soft"></span></div>
<table id="students" class="stacked"><thead><tr>${heading('Name')}${hasNames && heading('Id')}${sections.length > 0 && heading('Section')}${heading('Score', 'number')}${hasTimes && heading('Handed in')}${heading('Mistakes')}</tr></thead><tbody>${students.map(row)}</tbody></table>`;
}
