import { groupBy } from '../../group';
import { concernsAbout } from '../../reports/attention';
import { displayName, type GradebookReport, type StudentResult } from '../../result';
import { allOf, counted } from '../../words';
import { numberIn, type Row, writeSheet } from '../intake/sheet';
import { commentCells } from './comments';
import type { Gradebook } from './gradebook';
import type { Person } from './layout';

/** Fills the column for each student who was graded and matched. Every other cell stays as it was. */
export function fillGradebook(
  gradebook: Gradebook,
  students: readonly StudentResult[],
  matches: ReadonlyMap<Person, StudentResult>,
  withComments = false,
): { bytes: Buffer; report: GradebookReport } {
  const { sheet, header, people, column } = gradebook;
  const usesComma = [...people.values()].some((row) =>
    [gradebook.maximumIn(row), row.cells[column]].some((cell) => /^\d+,\d+$/.test(cell ?? '')),
  );
  const label = ({ name, key, ids }: Person): string => `${name} (${key ?? ids[0]})`.trim();
  const comments = withComments ? commentCells(gradebook) : undefined;
  const changes = new Map<Row, Map<number, string>>(comments?.blanks);
  const [leftAlone, replaced, stillInDoubt]: string[][] = [[], [], []];
  const remarks = new Set<string>();
  const written = new Map<StudentResult, number>();
  let filled = 0;
  for (const [person, row] of people) {
    const student = matches.get(person);
    if (!student) continue;
    const [old, maximum] = [row.cells[column] ?? '', numberIn(gradebook.maximumIn(row))];
    const reason = whyLeftAlone(gradebook, person, student, old);
    if (reason || student.score === null) {
      leftAlone.push(`${label(person)}: ${reason}`);
      continue;
    }
    let grade = scaled(student.score, student.maxScore, maximum);
    if (maximum && grade > maximum && gradebook.layout.lms === 'moodle') {
      remarks.add(
        `Moodle takes no grade above the maximum, so ${label(person)} has ${maximum} in place of ${grade}.`,
      );
      grade = maximum;
    }
    if (!maximum) {
      remarks.add('The export gives no maximum for this column, so the scores are written as they are.');
    } else if (maximum !== student.maxScore) {
      remarks.add(`The scores are out of ${student.maxScore}, and were scaled to the column's ${maximum}.`);
    }
    if (/[^\s-]/.test(old) && numberIn(old) !== grade) replaced.push(`${label(person)}: ${old} → ${grade}`);
    if (concernsAbout(student).length > 0) stillInDoubt.push(label(person));
    changes.set(
      row,
      new Map([
        ...(changes.get(row) ?? []),
        [column, String(grade).replace('.', usesComma ? ',' : '.')],
        ...(comments?.of(student) ?? []),
      ]),
    );
    written.set(student, grade);
    filled++;
  }
  const matched = new Set(matches.values());
  for (const [group, members] of groupBy(matched, (each) => (each.group ? [each.group] : []))) {
    if (gradebook.layout.lms === 'canvas' && new Set(members.map((each) => written.get(each))).size > 1) {
      remarks.add(
        `The members of the group ${group} (${allOf(members.map(({ id }) => id))}) have different grades. Canvas gives one member's imported grade to all, unless the assignment is set to grade each student individually.`,
      );
    }
  }
  if (gradebook.isScale) {
    remarks.add(
      'This assignment is graded on a scale, and Moodle would drop a number. Change its grade type to "Point", and download the worksheet again.',
    );
  }
  if (comments && filled > 0) {
    remarks.add(
      `The feedback column was filled for ${counted(filled, 'row')}, in place of any comment that was there.`,
    );
  }
  if (
    matched.size < students.length &&
    gradebook.layout.lms === 'brightspace' &&
    [...people.keys()].every(({ name }) => name === '')
  ) {
    remarks.add(
      'A Brightspace download is matched by name. Export the grades again with First Name and Last Name.',
    );
  }
  return {
    bytes: writeSheet(sheet, changes),
    report: {
      file: gradebook.fileName,
      column: header[column],
      filled,
      remarks: [...remarks],
      leftAlone,
      replaced,
      stillInDoubt,
      studentsWithoutRow: students.filter((student) => !matched.has(student)).map(displayName),
      rowsWithoutStudent: [...people.keys()].filter((person) => !matches.has(person)).map(label),
    },
  };
}

function whyLeftAlone(
  { isScale }: Gradebook,
  { isLocked }: Person,
  { score, heldBack }: StudentResult,
  old: string,
): string | undefined {
  if (score === null) return 'not graded';
  if (/^(EX|excused|exempt)$/i.test(old)) return 'excused';
  if (heldBack) return 'held back';
  if (isLocked) return `the grade is locked in Moodle, which would drop the score of ${score}`;
  return isScale ? 'the column is a scale' : undefined;
}

/** To the two decimals that the LMSs keep, and never up to full marks. */
export function scaled(score: number, maxScore: number, maximum: number | undefined): number {
  if (!maximum || maximum === maxScore || maxScore === 0) return score;
  if (score === maxScore) return maximum;
  const rounded = Math.round(Number(((score / maxScore) * maximum * 100).toPrecision(12))) / 100;
  return rounded < maximum || score > maxScore ? rounded : (Math.ceil(maximum * 100) - 1) / 100;
}
