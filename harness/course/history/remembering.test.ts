import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { expect } from 'chai';
import { canvasExport, courseOf, work } from '../../dev/testing/course';
import { BOARD, folderOf, under } from '../../dev/testing/files';
import { lifegrade, passingJudges } from '../../dev/testing/grading';
import { filesIn } from '../../files/own-files';
import { InputError } from '../../input-error';
import { grade } from '../../library/grade';
import { rememberMarksFile, usualMarksFile } from './marks-files';

const ROWS = 'student,criterion,points,reason\n';
const COURSE = {
  ...work('download/astudent_1001_501_', 'WRONG'),
  ...work('download/bstudent_LATE_1002_502_', 'b'),
  ...work('again/astudent_1001_501_', 'WRONG'),
  ...work('again/bstudent_LATE_1002_502_', 'b'),
  ...work('email/1001/', 'put right'),
  'export.csv': canvasExport('"A, Student",1001,a', '"B, Student",1002,b', '"C, Student",1003,c'),
  'r.yaml': 'due: 2026-10-31 20:00\ntimezone: UTC\nlate: { per-day: 1 }',
  'first.csv': `${ROWS}1002,adjustment,2,`,
  'second.csv': `${ROWS}1001,adjustment,1,`,
  'times.csv': 'student,time\n1002,2026-11-02 10:00',
  'extensions.csv': 'student,due\n1002,2026-11-01 20:00',
  'groups.csv': 'student,group\n1002,G\n1003,G',
};
const WHOLE = [
  'download email',
  '--rubric r.yaml',
  '--extensions extensions.csv',
  '--times times.csv',
  '--groups groups.csv',
  '--gradebook export.csv',
  '--overrides first.csv',
];
const SCORES = ['1001 5', '1002 6', '1003 3'];

describe('an output folder', () => {
  let course = courseOf({});
  beforeEach(async () => {
    course = courseOf(COURSE);
    expect((await course.grade(WHOLE.join(' '))).scores).to.deep.equal(SCORES);
  });

  it('is graded again by "grade" alone, from any folder, and after the course has been moved', async () => {
    const before = filesIn(course.at('grades'));
    renameSync(course.folder, (course.folder += ' moved'));
    expect((await course.grade()).code).to.equal(0);
    expect(
      (await lifegrade(['grade', '--out', course.at('grades')], { startJudges: passingJudges })).code,
    ).to.equal(0);
    expect(filesIn(course.at('grades'))).to.deep.equal(before);
  });

  it('adds an overrides file or an input to the last run, and replaces a rubric', async () => {
    writeFileSync(course.at('r2.yaml'), COURSE['r.yaml'].replace('per-day: 1', 'per-day: 2'));
    await course.grade('--overrides second.csv');
    expect((await course.grade('--rubric r2.yaml')).scores).to.deep.equal(['1001 6', '1002 5', '1003 1']);
    expect((await course.grade('--add again')).scores[0]).to.equal('1001 1');
  });

  const omissions = [
    ['download', 'the input email'],
    ['again', 'the input download and email'],
    ...WHOLE.slice(2)
      .filter((part) => !part.includes('gradebook'))
      .map((part) => [part, `file ${part.split(' ')[1]}`]),
  ];
  for (const [part, cause] of omissions) {
    it(`refuses a run that would change a score with ${part}, and gives the whole command`, async () => {
      const before = filesIn(course.at('grades'));
      const typed = (
        part.startsWith('--') ? WHOLE.filter((each) => each !== part) : WHOLE.with(0, part)
      ).join(' ');
      const { code, stderr } = await course.grade(typed);
      expect(stderr).to.include(cause).and.include(WHOLE.slice(1).join(' ')).and.include('--forget');
      expect([code, filesIn(course.at('grades'))]).to.deep.equal([2, before]);
      expect((await course.grade(/lifegrade grade (.*)/.exec(stderr)?.[1])).scores).to.deep.equal(SCORES);
      expect((await course.grade(`${typed} --forget`)).scores).not.to.deep.equal(SCORES);
    });
  }

  it('takes a new download in place of the old, and a file that leaves no score changed', async () => {
    const typed = WHOLE.with(0, 'again email').join(' ');
    writeFileSync(course.at('renamed.csv'), `${ROWS}1002,adjustment,3,`);
    expect((await course.grade(typed)).scores).to.deep.equal(SCORES);
    expect((await course.grade(typed.replace('first', 'renamed'))).changes[0].cause).to.equal(
      'an override changed',
    );
  });

  it('gives each student the cause that is theirs', async () => {
    const { changes } = await course.grade(`${WHOLE.join(' ').replace('first', 'second')} --forget`);
    expect(changes.map(({ cause }) => cause)).to.deep.equal([
      'an override changed',
      'the overrides file first.csv was left out this time',
    ]);
  });

  it('refuses to leave out one of two files that both adjust a student', async () => {
    writeFileSync(course.at('second.csv'), `${ROWS}1002,adjustment,-1,`);
    await course.grade('--overrides second.csv');
    const { code, stderr } = await course.grade(WHOLE.join(' '));
    expect([code, stderr.includes('second.csv was left out')]).to.deep.equal([2, true]);
  });

  it('refuses another extensions file that lacks a row of the last, unless it is given to replace that', async () => {
    writeFileSync(course.at('more.csv'), 'student,due\n1001,2026-11-01 20:00');
    const { stderr } = await course.grade(WHOLE.join(' ').replace('extensions.csv', 'more.csv'));
    expect(stderr).to.include('copy the rows of extensions.csv into more.csv');
    expect((await course.grade('--extensions more.csv')).scores[1]).to.equal('1002 5');
  });

  it('misses a file of marks that has been moved, and shares none with another folder', async () => {
    expect(usualMarksFile(course.at('grades'))).to.equal(course.at('marks.csv'));
    writeFileSync(course.at('marks.csv'), `${ROWS}1001,adjustment,-1,`);
    rememberMarksFile(course.at('grades'), course.at('marks.csv'));
    expect(usualMarksFile(course.at('week2'))).to.equal(course.at('week2-marks.csv'));
    rmSync(course.at('marks.csv'));
    expect((await course.grade()).stderr).to.include('saved in marks.csv, which is no longer there');
    await course.grade('--forget');
    expect((await course.grade()).scores).to.deep.equal(SCORES);
  });

  it('names a remembered file that is gone', async () => {
    rmSync(course.at('first.csv'));
    expect((await course.grade()).stderr).to.include('used first.csv, which is no longer there');
    expect((await course.grade('--forget')).scores[1]).to.equal('1002 4');
  });

  it('lists an override and a time that were given for other files, until the row is changed', async () => {
    writeFileSync(course.at('download/bstudent_LATE_1002_502_Cell.ts'), '// new');
    await course.grade();
    expect((await course.grade()).stdout)
      .to.include('override for adjustment was made for other files')
      .and.include('time in the times file');
    writeFileSync(course.at('first.csv'), `${ROWS}1002,adjustment,2,Looked at again`);
    expect((await course.grade()).stdout).not.to.include('override for adjustment');
  });
});

describe('grading', () => {
  it('says in words that work under a total could not be graded before', async () => {
    const course = courseOf({ 'first/a/life.rar': '', ...work('second/a/'), 'o.csv': `${ROWS}a,total,0,` });
    await course.grade('first --assignment life-board --overrides o.csv');
    expect((await course.grade('--add second')).stdout)
      .to.include('could not be graded before')
      .and.not.include('null');
  });

  it('with no input, or no jobs, is an InputError', async () => {
    const input = folderOf(work('a/'));
    for (const call of [
      grade([]),
      grade([], { out: folderOf() }),
      grade(input, { jobs: 0 }),
      grade(input, { jobs: NaN }),
    ]) {
      expect(await call.catch((error) => error)).to.be.instanceOf(InputError);
    }
  });
});

describe('inside a handout', () => {
  const handout = {
    ...under('src/', BOARD),
    '.lifegrade/rubric.yaml': 'points: { samples: 15 }',
    '.lifegrade/grader/a.js': '',
  };

  it("a bare check uses the handout's rubric, which a check from outside never does", async () => {
    const folder = folderOf(handout);
    const scoreFrom = async (cwd: string) =>
      JSON.parse((await lifegrade(['check', folder, '--format', 'json'], { cwd })).stdout).maxScore;
    expect([await scoreFrom(`${folder}/src`), await scoreFrom(folderOf())]).to.deep.equal([110, 100]);
  });

  it("grading into it leaves the handout's own files", async () => {
    const course = courseOf({ ...under('grades/', handout), ...work('class/a/') });
    await course.grade('class');
    await course.grade();
    expect(Object.keys(handout).filter((path) => !existsSync(course.at(`grades/${path}`)))).to.deep.equal([]);
  });
});
