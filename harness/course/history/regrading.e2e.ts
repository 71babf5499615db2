import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { canvasExport } from '../../dev/testing/course';
import { BOARD, folderOf, HIGHLIFE_BOARD, textOf, under, zipOf } from '../../dev/testing/files';
import { BIN, shell } from '../../dev/testing/processes';

describe("a class, from the LMS's zip to the gradebook", () => {
  it('is graded again for a late hand-in, an override and a mark, with only what is new typed each time', async () => {
    const course = folderOf({
      'download.zip': await zipOf({
        ...under('astudent_1001_501_', BOARD),
        ...under('bstudent_1002_502_', HIGHLIFE_BOARD),
      }),
      'export.csv': canvasExport('"A, Student",1001,a', '"B, Student",1002,b', '"C, Student",1003,c'),
      'rubric.yaml':
        'due: 2026-10-31 20:00\ntimezone: UTC\nlate: { per-day: 10 }\ncriteria: [{ id: style, points: 10, manual: true }]',
    });
    const grade = (words: string, code = 0) => shell(`node "${BIN}" grade ${words}`, course, code);
    const save = (name: string, text: string) => writeFileSync(join(course, name), text);
    const gradebook = () => textOf(course, 'grades', 'gradebook.csv').match(/(?<=,A,).*/g);

    expect(grade('download.zip --rubric rubric.yaml --gradebook export.csv')).to.include(
      '2 scores are incomplete',
    );

    mkdirSync(join(course, 'late', 'C Student'), { recursive: true });
    for (const [name, text] of Object.entries(BOARD)) save(`late/C Student/${name}`, text);
    save('times.csv', 'student,time\nc,2026-11-01 09:00');
    expect(grade('--add late --times times.csv')).to.include('(1003): new, with 89');

    save('changes.csv', 'student,criterion,points,reason\n1002,total,90,Talked it over');
    expect(grade('--overrides changes.csv')).to.include('84 → 90, because an override changed');
    expect(gradebook()).to.deep.equal(['', '90', '']);

    save('grades/to-mark.csv', textOf(course, 'grades', 'to-mark.csv').replaceAll('style,,', 'style,8,'));
    expect(grade('--overrides grades/to-mark.csv')).not.to.include('Held back');
    expect(gradebook()).to.deep.equal(['108', '90', '97']);

    grade('download.zip', 2);
    grade('');
    expect(gradebook()).to.deep.equal(['108', '90', '97']);
  });
});
