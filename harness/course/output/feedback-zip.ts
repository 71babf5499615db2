import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { baseName } from '../../files/names';
import { groupBy } from '../../group';
import { forStudent } from '../../reports/hidden';
import { studentPage } from '../../reports/pages/student-page';
import { PLAIN, textReport } from '../../reports/text';
import { type ClassResult, displayName, type StudentResult } from '../../result';
import type { Graded } from '../grading/final-result';
import type { PastRun } from '../history/changes';
import { isZip } from '../intake/unpack';
import type { WrittenFiles } from './written-files';

export const FEEDBACK_ZIP = 'feedback.zip';
export const CHANGED_ZIP = 'feedback-changed.zip';
const FOR_A_GROUP = {
  message:
    "This is the whole group's result. A mark, an extension or any other change for one member alone is not in it, so go by the gradebook for your own grade.",
};
const SAME_EVERY_TIME = new Date(2000, 0, 1);

/** Each student's feedback, under the name by which the LMS takes it back in bulk. There is none if nobody's is ready. */
export async function feedbackZip(
  result: ClassResult,
  graded: readonly Graded[],
): Promise<{ bytes: Buffer; report: ClassResult['feedbackZip'] } | undefined> {
  // The LMS gives a group's file to every member, so it waits for all of them.
  const partyOf = ({ student }: Graded): string =>
    student.group ? `group ${student.group}` : `student ${student.id}`;
  const waiting = new Set(graded.filter((each) => each.result.heldBack).map(partyOf));
  const ready = graded.filter((each) => !waiting.has(partyOf(each)));
  const reachable = ready.filter(({ student }) => student.returnTo?.source === result.source);
  // Canvas has a group's one upload under each member, with the same number.
  const uploadOf = ({ student: { returnTo } }: Graded): string | undefined =>
    result.source === 'canvas' ? /\d+_$/.exec(returnTo?.prefix ?? '')?.[0] : returnTo?.prefix;
  const sent = [...groupBy(reachable, (each) => [`${partyOf(each)} ${uploadOf(each)}`]).values()].map(
    ([first]) => first,
  );
  if (sent.length === 0) return undefined;
  const files: [string, Buffer][] = [];
  for (const each of sent) files.push(await fileFor(each, result));
  const reached = new Set(sent.map(partyOf));
  const leftOut = ready.filter((each) => !reached.has(partyOf(each))).map((each) => displayName(each.result));
  return {
    bytes: await zipped(files),
    report: { file: FEEDBACK_ZIP, students: ready.length - leftOut.length, leftOut },
  };
}

/**
 * The feedback of those whose page is not the one that the last run wrote, or who were held back then. Where no LMS takes
 * it back, it holds their pages.
 */
export async function changedFeedback(
  result: ClassResult,
  graded: readonly Graded[],
  earlier: PastRun,
  written: WrittenFiles,
): Promise<{ bytes: Buffer; students: number } | undefined> {
  const heldBefore = new Set(earlier.students.filter(({ heldBack }) => heldBack).map(({ id }) => id));
  const pageOf = ({ result: own }: Graded): Buffer =>
    Buffer.from(studentPage(forStudent(own, result), result));
  const changed = graded.filter(
    (each) =>
      !each.result.heldBack &&
      (heldBefore.has(each.result.id) || !written.had(each.result.feedback, pageOf(each))),
  );
  if (changed.length === 0) return undefined;
  if (!graded.some(({ student }) => student.returnTo?.source === result.source)) {
    return {
      bytes: await zipped(changed.map((each) => [baseName(each.result.feedback), pageOf(each)])),
      students: changed.length,
    };
  }
  // Those who are held back are passed on too, since their group waits for them.
  const zip = await feedbackZip(result, [...changed, ...graded.filter((each) => each.result.heldBack)]);
  return zip && { bytes: zip.bytes, students: zip.report?.students ?? 0 };
}

async function fileFor(
  { student, result: own, shared }: Graded,
  result: ClassResult,
): Promise<[string, Buffer]> {
  const { group, returnTo: { prefix, upload } = { prefix: '', upload: '' } } = student;
  const whole: StudentResult =
    shared && group
      ? { ...shared, id: group, name: group, section: undefined, notes: [...shared.notes, FOR_A_GROUP] }
      : own;
  const seen = forStudent(whole, result);
  const page = (): Buffer => Buffer.from(studentPage(seen, result));
  if (result.source === 'moodle') return [`${prefix}feedback.html`, page()];
  // Canvas shows the file under the name of the student's own, and Brightspace is not known to take HTML.
  const text = Buffer.from(textReport({ ...result, ...seen }, PLAIN, 'all'));
  return result.source === 'canvas' && isZip(upload)
    ? [
        `${prefix}feedback.zip`,
        await zipped([
          ['feedback.txt', text],
          ['feedback.html', page()],
        ]),
      ]
    : [`${prefix}feedback.txt`, text];
}

function zipped(files: readonly (readonly [name: string, bytes: Buffer])[]): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, bytes] of files) {
    zip.addBuffer(bytes, name, { mtime: SAME_EVERY_TIME, forceDosTimestamp: true });
  }
  zip.end();
  return buffer(zip.outputStream);
}
