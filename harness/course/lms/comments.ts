import { InputError } from '../../input-error';
import { briefFeedback } from '../../reports/brief';
import { markup } from '../../reports/markup';
import type { StudentResult } from '../../result';
import type { Row } from '../intake/sheet';
import type { Gradebook } from './gradebook';
import { indexes } from './layout';
import { placesIn } from './moodle';

const BLACKBOARD_COLUMNS = ['Grading Notes', 'Notes Format', 'Feedback to Learner', 'Feedback Format'];

export interface CommentCells {
  /** Columns that have to be added first. */
  readonly blanks: readonly [Row, Map<number, string>][];
  of(student: StudentResult): [column: number, text: string][];
}

/** @throws {InputError} If the gradebook has no place for comments. */
export function commentCells({ layout, header, headerRow, people, column }: Gradebook): CommentCells {
  // Both LMSs show the comment as HTML.
  const html = (student: StudentResult): string =>
    briefFeedback(student)
      .map((line) => markup`<p>${line.replace(/\s*\n\s*/g, ' ')}</p>`)
      .join('');
  if (layout.lms === 'moodle') {
    const own = placesIn(header, [...people.values()]).comments;
    if (own !== undefined) return { blanks: [], of: (student) => [[own, html(student)]] };
    throw new InputError(
      '--comments: the worksheet has no column for them. Turn on "Feedback comments" in the assignment, and download it again.',
    );
  }
  if (layout.lms !== 'blackboard') {
    throw new InputError(
      '--comments works with a gradebook of Moodle or Blackboard. Other LMSs take feedback.zip.',
    );
  }
  const [text, format] = [/^feedback to (learner|user)$/i, /^feedback format$/i].map((label) =>
    indexes(header, label).find((index) => index > column && index <= column + 4),
  );
  if (text === undefined && column < header.length - 1) {
    throw new InputError(
      '--comments: in Blackboard, download just this one column, and tick "Include Comments".',
    );
  }
  const added = (cells: readonly string[]): Map<number, string> =>
    new Map(cells.map((cell, index) => [column + 1 + index, cell]));
  return {
    blanks:
      text === undefined
        ? [
            [headerRow, added(BLACKBOARD_COLUMNS)],
            ...[...people.values()].map((row): [Row, Map<number, string>] => [row, added(['', '', '', ''])]),
          ]
        : [],
    of: (student) => [
      [text ?? column + 3, html(student)],
      [format ?? (text ?? column + 3) + 1, 'SMART_TEXT'],
    ],
  };
}
