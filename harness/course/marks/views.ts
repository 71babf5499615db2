// What the marking page is told of the class, and of one student.
import { basename } from 'node:path';
import { maxScoreOf, stagesOf } from '../../assignment/rubric';
import { groupBy } from '../../group';
import { once } from '../../once';
import { ADJUSTMENT, DAYS_LATE, TOTAL } from '../../points';
import { concernsAbout } from '../../reports/attention';
import { reviewsIn, tasksIn } from '../../reports/feedback';
import { colouredLines } from '../../reports/pages/code';
import { verdictsForMarker } from '../../reports/pages/student-page';
import type { StudentResult } from '../../result';
import type { Graded } from '../grading/final-result';
import { versionOfWork } from '../score/overrides-file';
import { asMarkRow, keyOfReusable, type Marking } from './marking';
import type { ClassView, ListedStudent, StudentView } from './protocol';

/** Whether a result needs a person is asked for the whole class after every change. */
const isOpen = once((result: StudentResult) => concernsAbout(result).length > 0);

function listed({ result }: Graded, withRows: ReadonlySet<string>): ListedStudent {
  const { id, name, section, score } = result;
  return { id, name, section, score, isOpen: isOpen(result), hasRows: withRows.has(id) };
}

function studentsWithRows({ rows, path }: Marking): Set<string> {
  return new Set(rows.filter(({ source }) => source === path).map(({ student }) => student));
}

export function classView(marking: Marking, nextCommand: string): ClassView {
  const { rubric } = marking.plan;
  const used = marking.rows.filter(
    ({ kind, points }) => kind === 'deduction' || kind === 'comment' || (kind === 'adjustment' && points < 0),
  );
  const withRows = studentsWithRows(marking);
  return {
    title: rubric.assignment.title,
    marksFile: marking.path,
    nextCommand,
    problem: marking.problem,
    criteria: [
      ...rubric.criteria.map(({ id, title, kind }) => ({
        id,
        title,
        maxPoints: rubric.points[id],
        isManual: kind === 'manual',
      })),
      ...(rubric.late ? [{ id: DAYS_LATE, title: 'Days late', isManual: false }] : []),
      { id: ADJUSTMENT, title: 'Adjustment', isManual: false },
      { id: TOTAL, title: 'Total', maxPoints: maxScoreOf(rubric), isManual: false },
    ],
    reusables: [
      ...groupBy(
        used.map((row) => asMarkRow(row)),
        (row) => [keyOfReusable(row)],
      ).values(),
    ].map((rows) => {
      const [{ criterion, points, reason }] = rows;
      return { criterion, points, reason, uses: rows.length };
    }),
    students: [...marking.graded.values()].map((each) => listed(each, withRows)),
  };
}

export function studentView(marking: Marking, id: string | undefined): StudentView | undefined {
  const graded = marking.graded.get(id ?? '');
  if (!graded) return undefined;
  const { result } = graded;
  return {
    ...listed(graded, studentsWithRows(marking)),
    maxScore: result.maxScore,
    work: versionOfWork(result.files),
    concerns: concernsAbout(result),
    unmarked: result.criteria.filter(({ awaits }) => awaits).map((each) => each.id),
    rows: marking.rows
      .filter(({ student }) => student === id)
      .map((row) => ({
        ...asMarkRow(row, result),
        source: row.source === marking.path ? undefined : basename(row.source),
      })),
    verdicts: String(verdictsForMarker(result, stagesOf(marking.plan.rubric))),
    files: result.files.map((file) => ({ name: file.name, lines: colouredLines(file).map(String) })),
    suspects: [...tasksIn(result), ...reviewsIn(result)].flatMap(({ criterion: { title, evidence } }) =>
      (evidence?.source ?? []).map(({ file, line }) => ({ file, line, title })),
    ),
  };
}
