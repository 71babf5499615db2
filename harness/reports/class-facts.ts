import {
  type Change,
  type ClassResult,
  type Concern,
  displayName,
  type GradebookReport,
  type StudentResult,
  type Unknown,
} from '../result';
import { counted, firstOf } from '../words';
import { concernsAbout } from './attention';

export function describeChange({ from, to, cause }: Change): string {
  const score = (value: number | null): string => (value === null ? 'not graded' : String(value));
  if (from === undefined) return `new, with ${score(to ?? null)}`;
  return `${to === undefined ? `no longer here; was ${score(from)}` : `${score(from)} → ${score(to)}`}, because ${cause}`;
}

/** The lists of a gradebook report that are not empty, each with its heading. */
export function gradebookLists(report: GradebookReport): [string, readonly string[]][] {
  const lists: [string, readonly string[]][] = [
    ['Note', report.remarks],
    ['Submitted, but matched to no row', report.studentsWithoutRow],
    ['In the gradebook, but matched to no submission', report.rowsWithoutStudent],
    ['Left as they were', report.leftAlone],
    ['Grades that were there, and are replaced', report.replaced],
    ['Filled, though they still need a person', report.stillInDoubt],
  ];
  return lists.filter(([, names]) => names.length > 0);
}

export function scoresIn({ students }: ClassResult): { scores: number[]; mean?: number; median?: number } {
  const scores = students.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  if (scores.length === 0) return { scores };
  // Rounded down, so that a class is never said to have full marks when it has not.
  const tenths = (value: number): number => Math.floor(value * 10 + 1e-9) / 10;
  const middle = (scores[Math.floor((scores.length - 1) / 2)] + scores[Math.floor(scores.length / 2)]) / 2;
  return {
    scores,
    mean: tenths(scores.reduce((sum, score) => sum + score, 0) / scores.length),
    median: tenths(middle),
  };
}

const WHERE_TO_UPLOAD: Readonly<Record<string, string>> = {
  canvas:
    'On the assignment\'s page in Canvas, choose "Re-Upload Submissions". Each student sees it under the name of their own file.',
  moodle:
    'On the assignment\'s grading page in Moodle, choose "Upload multiple feedback files in a zip". It needs the feedback type "Feedback files".',
  brightspace:
    'On the assignment\'s submissions page in Brightspace, choose "Add Feedback Files". It arrives as drafts, for you to publish.',
};

/** The files that the instructor has something to do with, each with what that is. */
export function filesToUse({
  feedbackZip: zip,
  changedFeedback,
  toMark,
  source,
  gradebook,
}: ClassResult): [file: string, use: string][] {
  const files: [string, string][] = [];
  if (toMark) {
    files.push([
      toMark.file,
      `lists the ${counted(toMark.rows, 'mark')} still to be given. Give them with "lifegrade mark", or fill in its points and run "lifegrade grade" with it as --overrides.`,
    ]);
  }
  const leftOut = zip?.leftOut.length
    ? ` It has nothing for ${firstOf(zip.leftOut)}, who uploaded no file there: send them their page.`
    : '';
  const first =
    source === 'moodle' && gradebook
      ? "Upload the worksheet first: after this zip, Moodle skips a worksheet's grades. "
      : '';
  if (zip) {
    files.push([
      zip.file,
      `has the feedback for ${counted(zip.students, 'student')}. ${first}${WHERE_TO_UPLOAD[source]}${leftOut}`,
    ]);
  }
  if (changedFeedback) {
    files.push([
      changedFeedback.file,
      `has just the feedback that differs from the last run's, for ${counted(changedFeedback.students, 'student')}.`,
    ]);
  }
  return files;
}

const WHAT_SETTLES: Readonly<Record<Unknown, string>> = {
  mark: 'A mark is missing for $names. Give the marks with "lifegrade mark" or --overrides.',
  time: 'The work of $names is late by an unknown time. Give the time with --times, or a days-late override.',
  owner:
    "It is not known whose work that of $names is. Give it again in a folder that is named by the student's id, with --add.",
};

/** What is kept from the gradebook and from the students for now, and what ends that. */
export function heldBackIn({ students, hiddenUntil }: ClassResult): string[] {
  const held = students.filter(({ heldBack }) => heldBack);
  const causes = Object.entries(WHAT_SETTLES).flatMap(([unknown, text]) => {
    const some = held.filter(({ heldBack }) => heldBack?.includes(unknown as Unknown));
    return some.length > 0 ? [text.replace('$names', () => firstOf(some.map(displayName)))] : [];
  });
  return [
    ...(held.length > 0
      ? [
          `${counted(held.length, 'score')} ${held.length === 1 ? 'is' : 'are'} incomplete, and so held back from the gradebook and feedback.zip.`,
          ...causes,
          '--fill-all writes them as they are.',
        ]
      : []),
    ...(hiddenUntil === undefined
      ? []
      : [
          `Feedback has nothing of the hidden tests while anyone may still hand in. ${hiddenUntil === null ? 'The late policy sets no end to that: give it "most-days".' : `Grade again after ${hiddenUntil}, and it will have them.`}`,
        ]),
  ];
}

/** Marks that are still to be given are listed in a sheet, and not one by one. */
export function peopleNeeded({ students }: ClassResult): (Concern & { student: StudentResult })[] {
  return students.flatMap((student) =>
    concernsAbout(student)
      .filter(({ kind }) => kind !== 'To mark')
      .map((concern) => ({ student, ...concern })),
  );
}
