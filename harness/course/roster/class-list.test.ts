// Groups, several inputs, late work and feedback for the LMS, without running any work.
import { join } from 'node:path';
import { expect } from 'chai';
import { extractZip } from '../../dev/testing/extract';
import { BOARD_TEMPLATE, fileOf, folderOf, textOf, under } from '../../dev/testing/files';
import { passingJudges as startJudges } from '../../dev/testing/grading';
import { filesIn } from '../../files/own-files';
import { grade } from '../../library/grade';

const work = (...prefixes: string[]) =>
  folderOf(Object.assign({}, ...prefixes.map((each) => under(each, BOARD_TEMPLATE))));
const graded = (input: string | string[], options = {}) => grade(input, { startJudges, ...options });
const refusal = (input: string | string[], options = {}) =>
  graded(input, options).then(
    () => 'accepted',
    ({ message }) => message,
  );
const scores = ({ students }) => students.map(({ id, score }) => `${id} ${score}`);

describe('groups', () => {
  const groups = fileOf(
    'groups.csv',
    'student,group\nada,Gliders\nbo,Gliders\ncy,Toads\ndi,toads\ned,Idle\n',
  );

  it("give every member the work, under a member's name or the group's, and an override may name either", async () => {
    const overrides = fileOf(
      'o.csv',
      'student,criterion,points\nGliders,adjustment,2\nbo,adjustment,1\ndi,total,0',
    );
    const result = await graded(work('ada/', 'Toads/'), { groups, overrides });
    expect(scores(result)).to.deep.equal(['ada 7', 'bo 6', 'cy 5', 'di 0']);
    expect(result.notes).to.deep.equal(['These groups handed in nothing: Idle.']);
  });

  it('ask for a person when two members hand in', async () => {
    const { students } = await graded(work('ada/', 'bo/'), { groups });
    expect(students.map(({ notes }) => notes[0].doubtful)).to.deep.equal([true, true]);
  });

  it("send a file that has the members' common mark, and keep it when one sends the work by email", async () => {
    const [out, unpacked] = [folderOf(), folderOf()];
    const { students } = await graded([work('gliders_1001_501_'), work('Bo Mock/')], {
      out,
      gradebook: fileOf(
        'export.csv',
        'Student,ID,Section,Life (4)\nPoints Possible,,,5\n"Sample, Ada",1001,A,\n"Mock, Bo",1002,A,\n',
      ),
      groups: fileOf('g.csv', 'student,group\n1001,Gliders\n1002,Gliders'),
      overrides: fileOf(
        'o.csv',
        'student,criterion,points,reason\n1001,samples,3,For Ada\n1002,samples,3,For Bo',
      ),
    });
    await extractZip(join(out, 'feedback.zip'), unpacked);
    expect(students.map(({ id }) => id)).to.deep.equal(['1001', '1002']);
    expect(textOf(unpacked, 'gliders_1001_501_feedback.txt'))
      .to.include('3/5')
      .and.include("whole group's result")
      .and.not.include('For ');
  });

  it('refuse a student who is in two, with the line', async () => {
    const twice = fileOf('groups.csv', 'student,group\nada,A\nada,B');
    expect(await refusal(work('ada/'), { groups: twice })).to.include(
      'line 3: ada is already in the group A',
    );
  });
});

describe('several inputs', () => {
  it('grade the later for one student, with a note, and add the others', async () => {
    const { students } = await graded([
      work('sampleada_1001_501_', 'mockbo_1002_502_'),
      folderOf({
        ...under('Ada Sample/', { ...BOARD_TEMPLATE, 'Cell.ts': '' }),
        ...under('cy/', BOARD_TEMPLATE),
      }),
    ]);
    expect(students.map(({ id, notes }) => `${id} ${notes.length}`)).to.deep.equal([
      '1001 2',
      '1002 0',
      'cy 0',
    ]);
    expect(students[0].notes[0].message).to.include('was graded, in place of that in');
  });

  it('keep the earlier work where the later has no code, or only one of its files', async () => {
    const later = folderOf({
      'a/note.txt': 'sorry',
      'b/Cell.ts': 'export class Cell { private alive = false; }',
    });
    const { students } = await graded([work('a/', 'b/'), later]);
    expect(students.map(({ notes }) => notes[0].message)[0]).to.include('There is no code in');
    const files = [];
    await grade([work('a/', 'b/'), later], {
      startJudges: () => ({
        ...startJudges(),
        run: (task, work) => (files.push(work.files.map(({ text }) => text)), startJudges().run(task, work)),
      }),
    });
    expect(files).to.deep.include([
      'export class Cell { private alive = false; }',
      BOARD_TEMPLATE['LifeBoard.ts'],
    ]);
  });

  it('are refused when a name could be two students', async () => {
    expect(await refusal([work('mockbo_1001_501_', 'mockbo_1002_502_'), work('Bo Mock/')])).to.include(
      'could be the work of mockbo (1001) or mockbo (1002)',
    );
  });
});

describe('late work', () => {
  const rubric = fileOf(
    'r.yaml',
    'due: 2026-10-31 20:00\ntimezone: America/New_York\nlate: { per-day: 1, most-days: 3 }',
  );
  const download = folderOf({
    ...under('1-9 - Ada Sample - Oct 30, 2026 930 AM/', { ...BOARD_TEMPLATE, 'Cell.ts': '// WRONG' }),
    ...under('1-9 - Ada Sample - Nov 1, 2026 800 PM/', BOARD_TEMPLATE),
    ...under('2-9 - Bo Mock - Nov 9, 2026 930 AM/', BOARD_TEMPLATE),
    ...under('3-9 - Cy Dummy - Oct 31, 2026 800 PM/', BOARD_TEMPLATE),
  });

  it('costs a day across a clock change, says which attempt counts, and follows an extension granted afterwards', async () => {
    const out = folderOf();
    const first = await graded(download, { rubric, out });
    expect(scores(first)).to.deep.equal(['1 4', '2 0', '3 5']);
    expect(first.students[0].notes[0].message).to.include('it first came at 2026-11-01 20:00');
    const { changes } = await graded(download, {
      rubric,
      out,
      extensions: fileOf('e.csv', 'student,due\nBo Mock,2026-11-09'),
    });
    expect(changes).to.have.lengthOf(1);
    expect(changes[0])
      .to.include({ id: '2', from: 0, to: 5 })
      .and.property('cause')
      .match(/late|extension/);
  });

  it('is timed by the attempt that is graded, and not by a later one with no code', async () => {
    const input = folderOf({
      ...under('1-9 - Ada Sample - Oct 30, 2026 930 AM/', BOARD_TEMPLATE),
      '1-9 - Ada Sample - Nov 2, 2026 930 AM/essay.pdf': '',
    });
    expect(scores(await graded(input, { rubric }))).to.deep.equal(['1 5']);
  });

  it('in a Moodle group needs a person if it differs among the members, and names a worksheet that is left out', async () => {
    const gradebook = fileOf(
      'w.csv',
      `Identifier,Full name,Status,Group,Grade,Maximum Grade\n${[1, 2].map((id) => `Participant ${id},P${id},Submitted for grading - ${id}1 hours late,Toads,,5\n`).join('')}`,
    );
    const [input, out] = [work('Toads_7_assignsubmission_file/'), folderOf()];
    const [{ score, notes }] = (await graded(input, { rubric, gradebook, out })).students;
    expect([score, notes[0].doubtful]).to.deep.equal([4, true]);
    expect((await graded(input, { rubric, out, forget: true })).changes[0].cause).to.equal(
      'the gradebook file w.csv was left out this time',
    );
  });

  it('refuses an extension that is before the deadline', async () => {
    expect(
      await refusal(download, { rubric, extensions: fileOf('e.csv', 'student,due\n1,2026-10-29') }),
    ).to.match(/line 2: .* is before the deadline/);
  });

  it('refuses a date that could be two days, with the line', async () => {
    const extensions = fileOf('e.csv', 'student,due\n1,2026-11-02\n2,11/03/2026');
    expect(await refusal(download, { rubric, extensions })).to.include(
      'line 3: "11/03/2026" could mean 2026-11-03 or 2026-03-11',
    );
  });
});

describe('feedback for the LMS', () => {
  it("goes to Brightspace in each student's own folder", async () => {
    const [out, unpacked] = [folderOf(), folderOf()];
    await graded(work('1-9 - Ada Sample - Oct 30, 2026 930 AM/'), { out });
    await extractZip(join(out, 'feedback.zip'), unpacked);
    expect(filesIn(unpacked).map(([path]) => path)).to.deep.equal([
      '1-9 - Ada Sample - Oct 30, 2026 930 AM/feedback.txt',
    ]);
  });

  it('goes to Blackboard in columns after the grade, as text', async () => {
    const [out, overrides] = [
      folderOf(),
      fileOf('o.csv', 'student,criterion,points,reason\nasample,adjustment,1,<b>'),
    ];
    const gradebook = fileOf(
      'export.csv',
      'Last Name,Username,Life [Total Pts: 5 Score] |4\nSample,asample,\nMock,bmock,\n',
    );
    await graded(work('Life Lab_asample_attempt_2026-10-05-21-30-07_'), {
      out,
      gradebook,
      overrides,
      comments: true,
    });
    expect(textOf(out, 'gradebook.csv')).to.match(
      /Feedback to Learner,Feedback Format\nSample,asample,6,,,.*Score: 6\/5.*&lt;b&gt;.*,SMART_TEXT\nMock,bmock,,,,,\n$/,
    );
  });

  it('says that a Canvas gradebook has no place for comments', async () => {
    const gradebook = fileOf(
      'export.csv',
      'Student,ID,Section,Life (4)\nPoints Possible,,,20\nAda,1001,A,\n',
    );
    expect(await refusal(work('ada_1001_501_'), { gradebook, comments: true })).to.include(
      'Other LMSs take feedback.zip',
    );
  });
});
