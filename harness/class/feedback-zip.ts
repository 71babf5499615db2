import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { studentPage } from '../reports/pages/student-page';
import { PLAIN, textReport } from '../reports/text';
import { displayName, type ClassResult, type StudentResult } from '../score/result';
import type { Graded } from './grade-class';

export const FEEDBACK_ZIP = 'feedback.zip';
const FOR_A_GROUP = {
  message:
    "This is the whole group's result. A mark, an extension or any other change for one member alone is not in it, so go by the gradebook for your own grade.",
};
const SAME_EVERY_TIME = new Date(2000, 0, 1);

/** Each student's feedback, under the name by which the LMS takes it back in bulk. */
export async function feedbackZip(
  result: ClassResult,
  graded: readonly Graded[],
): Promise<{ bytes: Buffer; report: ClassResult['feedbackZip'] } | undefined> {
  const sent = graded.filter(
    ({ student }) => student.returnTo !== undefined && student.source === result.source,
  );
  if (sent.length === 0) return undefined;
  const zip = new ZipFile();
  for (const { student, result: own, shared } of sent) {
    // The LMS gives a group's file to every member.
    const seen: StudentResult =
      shared && student.group
        ? {
            ...shared,
            id: student.group,
            name: student.group,
            section: undefined,
            notes: [...shared.notes, FOR_A_GROUP],
          }
        : own;
    // Canvas shows the file under the name of the student's own, and Brightspace is not known to take HTML.
    const [name, text] =
      result.source === 'moodle'
        ? ['feedback.html', studentPage(seen, result)]
        : ['feedback.txt', textReport({ ...result, ...seen }, PLAIN, 'all')];
    zip.addBuffer(Buffer.from(text), student.returnTo + name, {
      mtime: SAME_EVERY_TIME,
      forceDosTimestamp: true,
    });
  }
  zip.end();
  const [own, groups] = [new Set(sent), new Set(sent.map(({ student }) => student.group ?? ''))];
  const leftOut = graded
    .filter((each) => !own.has(each) && !(each.student.group && groups.has(each.student.group)))
    .map((each) => displayName(each.result));
  return {
    bytes: await buffer(zip.outputStream),
    report: { file: FEEDBACK_ZIP, students: graded.length - leftOut.length, leftOut },
  };
}
