// Work that is handed in more than once, or through more than one door.
import { expect } from 'chai';
import { canvasExport, courseOf, work } from '../../dev/testing/course';

const rubric = (late = '', more = '') =>
  `assignment: life-board\ndue: 2020-11-03 20:00\ntimezone: UTC\nlate: { per-day: 1${late} }\n${more}`;
const worksheet = (...rows: string[]) =>
  `Identifier,"Full name",Status,Grade,"Maximum grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"\n${rows.map((row) => `Participant ${row},,100,Yes,-,-,\n`).join('')}`;
const moodle = (download: string, mark = '') => work(`${download}/Ann Lee_11_assignsubmission_file/`, mark);
const twice = { ...work('one/ann/'), ...work('two/ann/', 'again') };
const hidden = {
  'rubric.yaml': rubric(
    ', most-days: 1',
    'criteria: [{ id: more, points: 1, tests: more.test.ts, hidden: true }]',
  ),
  'more.test.ts': "it('x', () => {});",
};

describe('several attempts', () => {
  const best = rubric(', attempt: best');

  for (const [title, flag, text, outcome] of [
    [
      'a time for each',
      '--times',
      'student,time\nann,2020-11-05 10:00\nann,2020-11-07 10:00',
      [3, undefined],
    ],
    ['a time for the last alone', '--times', 'student,time\nann,2020-11-07 10:00', [5, ['time']]],
    [
      'a days-late override',
      '--overrides',
      'student,criterion,points,reason\nann,days-late,3,x',
      [2, undefined],
    ],
  ] as const) {
    it(`handing in again does not erase a penalty, given ${title}`, async () => {
      const course = courseOf({ ...twice, 'rubric.yaml': best, 'file.csv': text });
      const [ann] = (await course.grade(`one two --rubric rubric.yaml ${flag} file.csv`)).students;
      expect([ann.score, ann.heldBack]).to.deep.equal(outcome);
    });
  }

  it('identical files are as old as their earliest time, in any order of inputs', async () => {
    const upload = (folder: string, day: string) =>
      work(`${folder}/Life_ann_attempt_2020-11-${day}-10-00-00_`);
    const course = courseOf({ ...upload('early', '03'), ...upload('late', '05'), 'rubric.yaml': best });
    expect((await course.grade('late early --rubric rubric.yaml')).scores).to.deep.equal(['ann 5']);
  });

  it("Moodle's worksheet does not date work that came after it, nor before its last hand-in", async () => {
    for (const [status, inputs] of [
      ['No submission', 'one'],
      ['Submitted for grading - 2 days 3 hours late', 'one two'],
    ]) {
      const files = { ...moodle('one'), ...moodle('two'), 'sheet.csv': worksheet(`11,Ann Lee,${status}`) };
      const course = courseOf({ ...files, 'rubric.yaml': best });
      const { students } = await course.grade(`${inputs} --rubric rubric.yaml --gradebook sheet.csv`);
      expect(students[0].heldBack, status).to.deep.equal(['time']);
    }
  });

  it("the times file says which of a group's uploads is the latest", async () => {
    const course = courseOf({
      ...work('class/ann/', 'WRONG'),
      ...work('class/bob/'),
      'rubric.yaml': rubric(),
      'groups.csv': 'student,group\nann,G\nbob,G',
      'times.csv': 'student,time\nann,2020-11-03 11:00\nbob,2020-11-03 10:00',
    });
    const { scores } = await course.grade('class --rubric rubric.yaml --groups groups.csv --times times.csv');
    expect(scores).to.deep.equal(['ann 0', 'bob 0']);
  });

  it('two addresses with one login are two people', async () => {
    const course = courseOf({ ...work('one/lee@cs.example/'), ...work('two/lee@math.example/', 'WRONG') });
    expect((await course.grade('one two')).scores).to.deep.equal(['lee@cs.example 5', 'lee@math.example 0']);
  });

  it('a match across two LMSs by the name alone is listed', async () => {
    const course = courseOf({ ...work('one/1001-55 - Ann Lee - Nov 3, 2020 630 PM/'), ...moodle('two') });
    expect((await course.grade('one two')).students[0].notes.at(-1).message).to.include('by the name alone');
  });

  it('leaving out the gradebook that joined two hand-ins is refused', async () => {
    const course = courseOf({
      ...work('one/raybob_1002_5_'),
      ...work('two/bray/', 'WRONG'),
      'export.csv': canvasExport('"Ray, Bob",1002,bray'),
    });
    await course.grade('one two --gradebook export.csv');
    expect(await course.grade('one two')).to.include({ code: 2 });
  });

  it('a second times file is refused, and not dropped', async () => {
    const { stderr } = await courseOf(twice).grade('one --times a.csv --times b.csv');
    expect(stderr).to.include('already has a.csv');
  });
});

describe('hidden tests, while somebody has an extension', () => {
  it('stay hidden if its date cannot be read', async () => {
    const sheet = worksheet(
      '11,Ann Lee,Submitted',
      '12,Bo Ray,Không có bài nộp - Gia hạn đến: 20 tháng 1 2999',
    );
    const course = courseOf({ ...moodle('one'), ...hidden, 'sheet.csv': sheet });
    expect(await course.grade('one --rubric rubric.yaml --gradebook sheet.csv')).to.include({
      hiddenUntil: null,
    });
  });

  it('are not shown because a flag was forgotten', async () => {
    const course = courseOf({ ...twice, ...hidden, 'more.csv': 'student,due\nann,2999-01-20 10:00' });
    await course.grade('one --rubric rubric.yaml --extensions more.csv');
    expect((await course.grade('one --rubric rubric.yaml')).stderr).to.include('would show the hidden tests');
  });
});
