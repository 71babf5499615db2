import type { SourceFile } from '../../files/submission';
import {
  type ClassResult,
  type CriterionResult,
  type Grade,
  isSettled,
  type StudentResult,
} from '../../result';
import { allOf } from '../../words';
import {
  COSTS_NOTHING,
  headingWithoutTasks,
  WITH_ALLOWANCE,
  pointsOf,
  reviewsIn,
  type Stage,
  stagesIn,
  STATUS_MARKS,
  type Task,
  tasksByCost,
  tasksIn,
  verdictOf,
} from '../feedback';
import { markersWords, placeOfSaid, saidInWords } from '../markers-words';
import { markup, type Markup } from '../markup';
import { noticesOf, scoreSteps } from '../notices';
import { colouredLines } from './code';
import { boards, page } from './parts';

/** One student's feedback. It is given nothing of the class but the assignment's name and stages. */
export function studentPage(
  student: StudentResult,
  { assignment, stages }: Pick<ClassResult, 'assignment' | 'stages'>,
): string {
  const { id, name, score, maxScore, late, submittedAt, criteria, section, group } = student;
  const {
    costly: [next, ...later],
    free,
  } = tasksByCost(student);
  const [reviews, notices, steps] = [reviewsIn(student), noticesOf(student), scoreSteps(student)];
  const heading = headingWithoutTasks(student);
  const details = [
    assignment,
    id !== name && id,
    section,
    group !== name && group,
    submittedAt && `handed in ${submittedAt.replace('T', ' ')}`,
    late && 'late',
  ];

  return page(
    `${name}: ${assignment}`,
    markup`<header>
  <div><p class="soft">${details.filter(Boolean).join(' · ')}</p><h1>${name}</h1></div>
  <div class="score">${score === null ? 'Not graded' : markup`${score}<small> / ${maxScore}</small>`}</div>
</header>
${fromMarker(student)}
${notices.length > 0 && markup`<h2>Notes</h2><div class="card urgent">${notices.map((notice) => markup`<p>${notice}</p>`)}</div>`}
${steps.length > 0 && markup`<h2>How the score came about</h2><div class="card"><table><tbody>${steps.map(([step, points]) => markup`<tr><td>${step}</td><td class="number">${points}</td></tr>`)}</tbody></table></div>`}
${next ? markup`<h2>Fix this first</h2>${task(next, 'first')}` : criteria.length > 0 && markup`<h2${heading.endsWith('!') && markup` class="pass"`}>${heading}</h2>`}
${later.length > 0 && markup`<h2>After that</h2>${later.map((each) => task(each))}`}
${free.length > 0 && markup`<h2>${COSTS_NOTHING}</h2>${free.map((each) => task(each))}`}
${reviews.length > 0 && markup`<h2>For your instructor to judge</h2>${reviews.map((each) => task(each))}`}
${criteria.length > 0 && markup`<h2>All criteria</h2><div class="card"><table>${stagesIn(student, stages).map((each) => stage(each, student))}</table></div>`}
${student.files.length > 0 && markup`<h2>The files that were graded</h2>${student.files.map((file) => source(file, student))}`}`,
  );
}

/** The verdicts as the student has them, without what the marking page shows in its own way. */
export function verdictsForMarker(student: StudentResult, stages: readonly string[]): Markup {
  const notices = noticesOf({
    ...student,
    criteria: student.criteria.filter(({ awaits }) => !awaits),
    notes: student.notes.filter(({ doubtful }) => !doubtful),
  });
  return markup`${[...reviewsIn(student), ...tasksIn(student)].map((each) => task(each))}
${notices.length > 0 && markup`<div class="card">${notices.map((notice) => markup`<p>${notice}</p>`)}</div>`}
${student.criteria.length > 0 && markup`<div class="card"><table>${stagesIn(student, stages).map((each) => stage(each, student))}</table></div>`}`;
}

function fromMarker(student: StudentResult): Markup | false {
  const words = markersWords(student).map(
    (said) =>
      markup`${said.file && markup`<pre>${placeOfSaid(said)}  ${said.code}</pre>`}<p>${said.heading && markup`<b>${said.heading}.</b> `}${said.text}</p>`,
  );
  return words.length > 0 && markup`<h2>From your marker</h2><div class="card">${words}</div>`;
}

function task({ criterion, consequences }: Task, style = ''): Markup {
  const { title, status, message, hint, evidence = {} } = criterion;
  const alsoLost = consequences
    .filter(({ points, maxPoints }) => points < maxPoints)
    .map((each) => each.title);
  return markup`<section class="card ${style}">
  <h3><span><span class="${status}">${STATUS_MARKS[status]}</span> ${title}</span><span class="number">${pointsOf(criterion)}</span></h3>
  <p class="lines">${message}</p>
  ${hint && markup`<p class="soft">${hint}</p>`}
  ${evidence.source?.map(({ file, line, text, note }) => markup`<pre>${file}:${line}  ${text}</pre>${note && markup`<p class="note">${note}</p>`}`)}
  ${boards(evidence)}
  ${evidence.output && markup`<p>While it was tested, your code printed:</p><pre>${evidence.output}</pre>`}
  ${evidence.code && markup`<details${!evidence.start && markup` open`}><summary>A test that shows it</summary><pre>${evidence.code}</pre></details><div class="on-paper"><p>A test that shows it:</p><pre>${evidence.code}</pre></div>`}
  ${alsoLost.length > 0 && markup`<p class="soft">Losing points too, until this is fixed: ${allOf(alsoLost)}.</p>`}
</section>`;
}

function stage({ heading, points, criteria }: Stage, grade: Grade): Markup {
  const all = grade.criteria;
  const row = (criterion: CriterionResult): Markup => {
    const { status, blockedBy, followsFrom, message, override } = criterion;
    const cause = all.find(({ id }) => id === followsFrom);
    const because = cause
      ? `See "${cause.title}" first, which fails too.`
      : blockedBy
        ? message
        : criterion.mended
          ? WITH_ALLOWANCE
          : status === 'pass' && message;
    const why = override
      ? `${override.was === null ? '' : 'Set by your instructor. '}${override.reason}`
      : because;
    const { mark, word } = verdictOf(criterion, isSettled(grade));
    return markup`<tr><td>${criterion.title}${why && markup`<br><small class="soft">${why}</small>`}</td><td class="nowrap ${override ? 'soft' : word === 'accepted' ? 'pass' : status}">${mark} ${word}</td><td class="number">${pointsOf(criterion)}</td></tr>`;
  };
  return markup`<tbody><tr><th colspan="2">${heading}</th><th class="number">${points}</th></tr>${criteria.map(row)}</tbody>`;
}

function source(file: SourceFile, grade: Grade): Markup {
  const words = markersWords(grade).filter((said) => said.file === file.name);
  const lines = colouredLines(file).map((code, index) => {
    const here = grade.criteria.filter(({ evidence }) =>
      evidence?.source?.some((each) => each.file === file.name && each.line === index + 1),
    );
    const remarks = words
      .filter(({ line }) => line === index + 1)
      .map((said) => markup`<i class="remark">${saidInWords(said)}</i>`);
    return here.length === 0
      ? markup`<span>${code}${remarks}</span>`
      : markup`<span class="marked">${code}<b>← ${here.map(({ title }) => title).join(', ')}</b>${remarks}</span>`;
  });
  return markup`<section class="card"><h3>${file.path}</h3><pre class="source">${lines}</pre></section>`;
}
