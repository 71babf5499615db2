// For tests of a whole course, in which no work is run.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../../files/own-files';
import { extractZip } from './extract';
import { BOARD_TEMPLATE, folderOf, textOf, type Tree, under } from './files';
import { lifegrade, passingJudges } from './grading';

/** Work under a prefix. It scores 0 if its mark is WRONG, and otherwise 5. Another mark makes it other work. */
export function work(prefix: string, mark = ''): Tree {
  return under(prefix, { ...BOARD_TEMPLATE, 'Cell.ts': `${BOARD_TEMPLATE['Cell.ts']}// ${mark}` });
}

export function canvasExport(...rows: string[]): string {
  return `Student,ID,SIS Login ID,Section,Life (77)\nPoints Possible,,,,\n${rows.map((row) => `${row},A,\n`).join('')}`;
}

/** A course's folder, and `lifegrade grade` as it would be typed there. */
export function courseOf(tree: Tree) {
  const course = {
    folder: folderOf(tree),
    at: (path: string) => join(course.folder, path),
    async grade(command = '') {
      const before = process.cwd();
      process.chdir(course.folder);
      const args = ['grade', ...command.split(' ').filter(Boolean)];
      const outcome = await lifegrade(args, { startJudges: passingJudges }).finally(() =>
        process.chdir(before),
      );
      const { students = [], ...result } = outcome.code === 0 ? JSON.parse(course.text('results.json')) : {};
      return { ...outcome, ...result, students, scores: students.map(({ id, score }) => `${id} ${score}`) };
    },
    text: (name: string) => textOf(course.folder, 'grades', name),
    /** What is in feedback.zip, by name. */
    async feedback(): Promise<Record<string, Buffer>> {
      const [zip, unpacked] = [course.at('grades/feedback.zip'), folderOf()];
      if (existsSync(zip)) await extractZip(zip, unpacked);
      return Object.fromEntries(filesIn(unpacked));
    },
  };
  return course;
}
