// The rows that a marker adds to an overrides file, and what the pages then say.
import { writeFileSync } from 'node:fs';
import { expect } from 'chai';
import { canvasExport, courseOf, work } from '../../dev/testing/course';
import { extractZip } from '../../dev/testing/extract';
import { folderOf } from '../../dev/testing/files';
import { lifegrade, passingJudges } from '../../dev/testing/grading';
import { filesIn } from '../../files/own-files';

const RUBRIC = 'assignment: life-board\ncriteria: [{ id: style, title: Style, points: 10, manual: true }]\n';
const HEADER = 'student,criterion,points,reason,file,line\n';

async function marked(rows: string, { rubric = RUBRIC, flags = '', files = {} } = {}) {
  const course = courseOf({
    ...work('class/ann/'),
    ...work('class/bo/', 'WRONG'),
    'rubric.yaml': rubric,
    'marks.csv': HEADER + rows,
    ...files,
  });
  const outcome = await course.grade(`class --rubric rubric.yaml --overrides marks.csv ${flags}`);
  const check = (id: string) =>
    lifegrade(['check', '--student', id, '--out', course.at('grades')], { startJudges: passingJudges });
  return { course, check, ...outcome };
}

describe('comments, deductions and accept', () => {
  for (const [title, rows, score] of [
    ['deductions add up, and come off the maximum', 'ann,style,-2,a,,\nann,style,-1.5,b,Cell.ts,1', 11.5],
    ['the same deduction may be given twice', 'ann,style,-2,a,,\nann,style,-2,a,,', 11],
    ['they come off the mark if one is given', 'ann,style,6,,,\nann,style,-2,a,,', 9],
    ['they stop at 0', 'ann,style,-8,a,,\nann,style,-8,b,,', 5],
    ['adjustments add up', 'ann,style,0,,,\nann,adjustment,3,a,,\nann,adjustment,-1,b,,', 7],
    ['accept lets the score stand', 'ann,accept,,,,', 5],
  ] as const) {
    it(title, async () => {
      const [ann] = (await marked(rows)).students;
      expect([ann.score, ann.heldBack]).to.deep.equal([score, undefined]);
    });
  }

  it('keeps the words of a row whose points are still to be given', async () => {
    const { course } = await marked('ann,style,,Rename this field,Cell.ts,2');
    expect(course.text('feedback/ann.html')).to.include('Rename this field');
  });

  it('lets an accepted score stand, run after run, though a row is at a line that is gone', async () => {
    const row = 'ann,style,-2,Why?,LifeBoard.ts,20\n';
    const { course } = await marked(row);
    writeFileSync(course.at('class/ann/LifeBoard.ts'), 'export class LifeBoard {}');
    await course.grade();
    writeFileSync(course.at('marks.csv'), `${HEADER}${row}ann,accept,,,,`);
    expect([(await course.grade()).code, (await course.grade()).code]).to.deep.equal([0, 0]);
  });

  it('shows a comment at its line, on the page and in plain text, as text', async () => {
    const { course, check, students } = await marked('ann,comment,,Why <b>this</b>?,src/cell.ts,2');
    expect(students[0].heldBack).to.deep.equal(['mark']);
    expect(course.text('feedback/ann.html')).to.match(/<i class="remark">Why &(lt|#60);b&(gt|#62);this/);
    expect((await check('ann')).stdout).to.match(/Cell\.ts:2.*\n +Why <b>this<\/b>\?/);
  });

  for (const [row, cause] of [
    ['nobody,comment,,x,,', /line 2.*nobody/],
    ['ann,styl,-1,x,,', /line 2.*"style"/],
    ['ann,comment,,x,Other.ts,1', /line 2.*no file "Other.ts"/],
    ['ann,comment,,x,Cell.ts,999', /line 2.*no line 999/],
    ['ann,comment,,x,Cell.ts,two', /line 2.*whole number/],
    ['ann,comment,-1,x,,', /line 2.*should be empty/],
    ['ann,samples,-1,x,,', /line 2.*from 0 to 5/],
  ] as const) {
    it(`refuses ${row}, and writes nothing`, async () => {
      const { code, stderr, course } = await marked(row);
      expect(stderr).to.match(cause);
      expect(code).to.equal(2);
      expect(() => course.text('results.json')).to.throw();
    });
  }

  it('still applies a row after a new hand-in, and lists the student', async () => {
    const { course } = await marked('ann,style,-2,a,Cell.ts,3');
    writeFileSync(course.at('class/ann/Cell.ts'), 'export class Cell {}');
    const [ann] = (await course.grade()).students;
    expect([ann.score, ann.staleOverrides]).to.deep.equal([13, ['style']]);
  });

  it('zips just the feedback that a regrade has changed', async () => {
    const { course } = await marked('ann,style,9,,,\nbo,style,9,,,');
    writeFileSync(course.at('marks.csv'), `${HEADER}ann,style,9,,,\nbo,style,9,,,\nbo,comment,,Better,,`);
    await course.grade();
    const unpacked = folderOf();
    await extractZip(course.at('grades/feedback-changed.zip'), unpacked);
    expect(filesIn(unpacked).map(([name]) => name)).to.deep.equal(['bo.html']);
    expect((await course.grade()).changedFeedback).to.equal(undefined);
  });

  it('shows a total that was set for work that could not be graded, and nothing of a test that is still hidden', async () => {
    const rubric =
      'assignment: life-board\ndue: 2099-01-01\ntimezone: UTC\ncriteria: [{ id: more, points: 1, tests: more.ts, hidden: true }]';
    const { check, stderr } = await marked('cy,total,50,On paper,,', {
      rubric,
      files: { 'more.ts': "it('x', () => {});", 'class/cy/notes.txt': '' },
    });
    expect((await check('cy')).stdout, stderr)
      .to.include('50/101')
      .and.include('On paper');
    expect((await check('ann')).stdout)
      .to.include('stay hidden')
      .and.not.include('SECRET');
  });

  it('names a student whom the last run does not have', async () => {
    const { code, stderr } = await (await marked('')).check('cy');
    expect(stderr).to.match(/--student.*cy/);
    expect(code).to.equal(2);
  });
});

describe('the pages follow the final score', () => {
  const LATE = `${RUBRIC}due: 2020-11-03\ntimezone: UTC\nlate: { per-day: 10 }`;

  it('puts a mark and its reason near the top', async () => {
    const page = (await marked('ann,style,6,Names say little,,')).course.text('feedback/ann.html');
    expect(page.indexOf('Names say little')).to.be.within(0, page.indexOf('All criteria'));
    expect(page).not.to.include('The notes say why');
  });

  it('does not call a mistake free because of a bonus, nor a mark a pass', async () => {
    const page = (await marked('bo,style,0,,,\nbo,adjustment,20,Bonus,,')).course.text('feedback/bo.html');
    expect(page)
      .to.include('Fix this first')
      .and.not.include('costs you no points')
      .and.not.include('✓ pass');
  });

  it('gives the penalty that was really taken, and marks a days-late override', async () => {
    const { course } = await marked('ann,style,1,,,\nann,days-late,2,,,', { rubric: LATE });
    const [header, ann] = course
      .text('grades.csv')
      .split('\n')
      .map((line) => line.split(','));
    expect(ann[header.indexOf('latePenalty')]).to.equal('6');
    expect(course.text('index.html')).to.match(/data-name="ann ann".*Overridden/);
  });

  it('has "No row" under attention, with what settles it', async () => {
    const { course } = await marked('', {
      flags: '--gradebook export.csv',
      files: { 'export.csv': canvasExport('Ann Lee,1,ann') },
    });
    expect(course.text('grades.csv')).to.match(/^bo,.*No row: .*accept the score/m);
  });
});
