import { gradesCsv } from '../reports/grades-csv';
import { json } from '../reports/json';
import { classPage } from '../reports/pages/class-page';
import { studentPage } from '../reports/pages/student-page';
import type { ClassResult } from '../rubric/result';
import type { OutputFile } from './output-folder';

export const OUTPUT_NAMES = ['results.json', 'grades.csv', 'index.html', 'feedback'];

/** One at a time, so that a large class's pages are never all in memory. */
export function* outputsOf(result: ClassResult, gradebook?: Buffer): Generator<OutputFile> {
  yield ['results.json', json(result)];
  yield ['grades.csv', gradesCsv(result)];
  yield ['index.html', classPage(result)];
  if (gradebook && result.gradebook) yield [result.gradebook.file, gradebook];
  for (const student of result.students) yield [student.feedback, studentPage(student, result)];
}
