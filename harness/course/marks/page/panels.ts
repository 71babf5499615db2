// The three columns of the marking page. lit-html keeps all that is put into a template as text.
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { unsafeHTML } from 'lit-html/directives/unsafe-html.js';
import type { ClassView, ListedStudent, Reusable, StudentView } from '../protocol';
import {
  type Action,
  beginDraft,
  isSelected,
  MARKS_TO_GIVE,
  MOVES,
  reuse,
  saveDraft,
  saveRows,
} from './actions';
import type { MarkingSession } from './session';

type Shown = TemplateResult | typeof nothing;

export function markingPage(session: MarkingSession): Shown {
  const { all, student, status } = session;
  if (!all) return html`<p role="status">${status.text}</p>`;
  return html`${studentList(session, all)}
    <section id="code">
      ${student ? codeOf(session, student) : html`<div class="card">Nobody here needs a person or a mark. Tick "Everyone" to see the rest.</div>`}
    </section>
    <aside>${student ? marksOf(session, all, student) : nothing}</aside>`;
}

function buttonFor(session: MarkingSession, { keys, label, run }: Action): Shown {
  return html`<button type="button" @click=${() => session.inTurn(() => run(session))}>
    <kbd>${keys[0]}</kbd> ${label}
  </button>`;
}

function studentList(session: MarkingSession, all: ClassView): Shown {
  const { listed, wanted } = session;
  const done = listed.filter(({ isOpen }) => !isOpen).length;
  const sections = [...new Set(all.students.flatMap(({ section }) => section ?? []))].sort();
  const choose = ({ target }: Event): void =>
    session.inTurn(() => {
      const control = target as HTMLInputElement;
      if (control.type === 'checkbox') session.showsAll = control.checked;
      else session.section = control.value;
      control.blur();
      const { listed: now } = session;
      return session.open(
        (now.find(({ id }) => id === wanted) ?? now.find(({ isOpen }) => isOpen) ?? now.at(0))?.id,
      );
    });
  const row = ({ id, name, score, isOpen }: ListedStudent): unknown =>
    guard(
      [id, score, isOpen, id === wanted],
      () =>
        html`<li
          aria-current=${id === wanted ? 'true' : 'false'}
          @click=${() => session.inTurn(() => session.open(id))}
        >
          <span class=${isOpen ? 'review' : 'pass'}>${isOpen ? '●' : '✓'}</span><span>${name}</span
          ><span class="number">${score ?? '–'}</span>
        </li>`,
    );
  return html`<nav>
    <h1>${all.title}</h1>
    ${
      sections.length > 0
        ? html`<select aria-label="Section" @change=${choose}>
            <option value="">Every section</option>
            ${sections.map((each) => html`<option .selected=${each === session.section}>${each}</option>`)}
          </select>`
        : nothing
    }
    <label><input type="checkbox" .checked=${session.showsAll} @change=${choose} /> Everyone</label>
    <div class="bar"><div style="width:${(done * 100) / Math.max(listed.length, 1)}%"></div></div>
    <p id="progress" class="soft">${done} of ${listed.length} done</p>
    ${done === listed.length ? html`<p class="pass">All done. For the gradebook and the feedback, run <code>${all.nextCommand}</code></p>` : nothing}
    <ul>
      ${listed.map(row)}
    </ul>
  </nav>`;
}

function describeRow({ criterion, points, reason }: Reusable): string {
  return `${criterion === 'comment' ? '' : `${criterion} ${points}`.trim()}${criterion !== 'comment' && reason ? ': ' : ''}${reason}`;
}

function codeOf(session: MarkingSession, { files, suspects, rows }: StudentView): Shown {
  const lineOf = (file: string, code: string, line: number): Shown => {
    const titles = [
      ...new Set(
        suspects.filter((each) => each.file === file && each.line === line).map(({ title }) => title),
      ),
    ];
    const select = (): void =>
      session.inTurn(
        () => void (session.selected = isSelected(session, { file, line }) ? undefined : { file, line }),
      );
    const remarks = rows
      .filter((row) => row.file === file && row.line === String(line))
      .map((row) => html`<i class="remark">${describeRow(row)}</i>`);
    // The server has coloured the line, and escaped all of the student's text in it.
    // prettier-ignore
    return html`<span data-line="${file}:${line}" class="${titles.length > 0 ? 'marked' : ''} ${isSelected(session, { file, line }) ? 'selected' : ''}" @click=${select}>${unsafeHTML(code)}${titles.length > 0 ? html`<b>← ${titles.join(', ')}</b>` : nothing}${remarks}</span>`;
  };
  if (files.length === 0) return html`<div class="card">No files were graded.</div>`;
  // prettier-ignore
  return html`${files.map(({ name, lines }) => html`<section class="card"><h3>${name}</h3><pre class="source">${lines.map((code, index) => lineOf(name, code, index + 1))}</pre></section>`)}`;
}

function marksOf(session: MarkingSession, all: ClassView, student: StudentView): Shown {
  const { status } = session;
  const small = (label: string, action: () => void | Promise<void>): Shown =>
    html`<button type="button" class="small" @click=${() => session.inTurn(action)}>${label}</button>`;
  const given = student.rows.map(
    ({ source, ...row }) =>
      html`<li>
        <span>${describeRow(row)} <span class="soft">${row.file}${row.line && `:${row.line}`}</span></span>
        ${source ? html`<span class="soft">in ${source}</span>` : [small('Edit', () => beginDraft(session, { row, replaces: row })), small('Remove', () => saveRows(session, [], row))]}
      </li>`,
  );
  const reusable = session.reusables.map(
    ({ uses, ...row }, index) =>
      html`<li>
        <button type="button" @click=${() => session.inTurn(() => reuse(session, index))}>
          ${index < 9 ? html`<kbd>${index + 1}</kbd>` : nothing} ${describeRow(row)}
        </button>
        ${small(`Edit for all ${uses}`, () => beginDraft(session, { row: { ...row, file: '', line: '' }, everywhere: row }))}
      </li>`,
  );
  return html`<div id="tools">
      <header>
        <div>
          <p class="soft">
            ${[student.id === student.name ? '' : student.id, student.section].filter(Boolean).join(' · ')}
          </p>
          <h1 id="name">${student.name}</h1>
        </div>
        <div class="score" id="score">
          ${student.score ?? 'Not graded'}<small> / ${student.maxScore}</small>
        </div>
      </header>
      <div class="buttons">${[...MOVES, ...MARKS_TO_GIVE].map((action) => buttonFor(session, action))}</div>
      ${draftForm(session, all)}
      <p role="status" id="status" class=${status.isError || all.problem ? 'fail' : 'soft'}>
        ${status.isError ? status.text : (all.problem ?? status.text)}
      </p>
    </div>
    ${student.concerns.length > 0 ? html`<div class="card urgent" id="concerns">${student.concerns.map(({ kind, message }) => html`<p><b>${kind}.</b> ${message}</p>`)}</div>` : nothing}
    ${
      given.length > 0
        ? html`<div class="card">
            <h3>Given</h3>
            <ul id="given">
              ${given}
            </ul>
          </div>`
        : nothing
    }
    ${
      reusable.length > 0
        ? html`<div class="card">
            <h3>Use again</h3>
            <ul id="reusable">
              ${reusable}
            </ul>
          </div>`
        : nothing
    }
    ${unsafeHTML(student.verdicts)}`;
}

function draftForm(session: MarkingSession, { criteria }: ClassView): Shown {
  const { draft, student } = session;
  if (!draft || !student) return nothing;
  const { row } = draft;
  const type = ({ target }: Event): void => {
    const { name, value } = target as HTMLInputElement;
    draft.row = { ...draft.row, [name]: value };
  };
  const save = (event: Event): void => {
    event.preventDefault();
    (document.activeElement as HTMLElement).blur();
    session.inTurn(() => saveDraft(session));
  };
  const cancel = (): void => session.inTurn(() => void session.drafts.delete(student.id));
  const press = (event: KeyboardEvent): void =>
    event.key === 'Escape'
      ? cancel()
      : event.key === 'Enter' &&
          !event.shiftKey &&
          !event.isComposing &&
          !(event.target instanceof HTMLButtonElement)
        ? save(event)
        : undefined;
  const hasPoints = criteria.some(({ id }) => id === row.criterion);
  const options = criteria.map(
    ({ id, title, maxPoints }) =>
      html`<option value=${id} .selected=${id === row.criterion}>
        ${title}${maxPoints === undefined ? '' : `, of ${maxPoints}`}
      </option>`,
  );
  return html`<form class="card first" @input=${type} @submit=${save} @keydown=${press}>
    <p class="soft">
      ${draft.everywhere ? 'For all who have it' : row.file ? `At ${row.file}:${row.line}` : 'For the work as a whole'}
    </p>
    ${
      hasPoints
        ? html`<select name="criterion" aria-label="Criterion">
              ${options}
            </select>
            <input
              name="points"
              aria-label="Points"
              size="5"
              autocomplete="off"
              .value=${live(row.points)}
            />`
        : nothing
    }
    <textarea
      name="reason"
      aria-label="What the student reads"
      placeholder="What the student reads"
      rows="2"
      .value=${live(row.reason)}
    ></textarea>
    <button><kbd>Enter</kbd> Save</button>
    <button type="button" @click=${cancel}><kbd>Esc</kbd> Cancel</button>
  </form>`;
}
