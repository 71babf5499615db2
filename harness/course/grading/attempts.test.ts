import { expect } from 'chai';
import { courseOf, work } from '../../dev/testing/course';
import { zipOf } from '../../dev/testing/files';

const rubric = (more = '') =>
  `due: 2026-11-10 23:59\ntimezone: America/New_York\nlate: { per-day: 1, most-days: 3${more} }`;
const attempt = (time: string) => `download/Life_a_attempt_2026-11-${time}_`;
const [ON_TIME, TWO_DAYS_LATE, TOO_LATE] = ['09-10-00-00', '12-10-00-00', '20-10-00-00'].map(attempt);
const graded = (tree: object, more = '', flags = '') =>
  courseOf({ ...tree, 'r.yaml': rubric(more) }).grade(`download --rubric r.yaml ${flags}`);

describe('the attempt that counts', () => {
  it('is on time until the end of the minute that the deadline names', async () => {
    expect((await graded(work(attempt('10-23-59-40')))).scores).to.deep.equal(['a 5']);
    expect((await graded(work(attempt('11-00-00-00')))).scores).to.deep.equal(['a 4']);
  });

  it('is as old as the first that had these very files', async () => {
    const { scores, stdout } = await graded({
      ...work(ON_TIME),
      ...work(TWO_DAYS_LATE, 'other'),
      ...work(TOO_LATE),
    });
    expect(scores).to.deep.equal(['a 5']);
    expect(stdout).not.to.include('need a person');
  });

  it('is never an upload with no source in it', async () => {
    const pictures = await zipOf({ 'board.png': '' });
    const { scores, stdout } = await graded({
      ...work(ON_TIME),
      [`${TWO_DAYS_LATE}screenshots.zip`]: pictures,
    });
    expect(scores).to.deep.equal(['a 5']);
    expect(stdout).not.to.include('need a person');
    expect(
      (await graded({ ...work(ON_TIME), 'email/a/more.zip': pictures }, '', '--add email')).scores,
    ).to.deep.equal(['a 5']);
  });

  it('is the latest, and a person is told if an earlier would score more; with "attempt: best" it is that one', async () => {
    const tree = { ...work(ON_TIME), ...work(TWO_DAYS_LATE, 'tidied') };
    const { scores, stdout } = await graded(tree);
    expect(stdout).to.include(
      'The earlier attempt of 2026-11-09 10:00:00 would score 5, and the latest scores 3',
    );
    expect([scores, (await graded(tree, ', attempt: best')).scores]).to.deep.equal([['a 3'], ['a 5']]);
    expect((await graded({ ...tree, ...work(ON_TIME, 'WRONG') }, ', attempt: best')).scores).to.deep.equal([
      'a 3',
    ]);
  });

  it('is late by an unknown time if it has no time and replaces late work', async () => {
    const { students } = await graded(
      { ...work(TWO_DAYS_LATE), ...work('email/a/', 'new') },
      '',
      '--add email',
    );
    expect(students[0].heldBack).to.deep.equal(['time']);
  });

  it("takes its time from the times file before the download's", async () => {
    const tree = { ...work(TOO_LATE), 't.csv': 'student,time\na,2026-11-11T20:00:00Z' };
    expect((await graded(tree, '', '--times t.csv')).scores).to.deep.equal(['a 4']);
  });

  it('needs a person if one member of its group has an extension', async () => {
    const tree = {
      ...work(TWO_DAYS_LATE),
      'g.csv': 'student,group\na,G\npartner,G',
      'e.csv': 'student,due\na,2026-11-13',
    };
    const { stdout } = await graded(tree, '', '--groups g.csv --extensions e.csv');
    expect(stdout).to.match(
      /partner: Late\. .*on time for a \(with an extension to 2026-11-13.*2 days late for partner/,
    );
  });

  for (const [columns, cells] of [
    ['time', '09:00'],
    ['new due', '2026-11-14 20:00'],
    ['zone', 'Pacific'],
    ['note', '5 pm'],
  ]) {
    it(`is not timed by an extension whose column "${columns}" would be dropped`, async () => {
      const tree = { ...work(TWO_DAYS_LATE), 'e.csv': `student,due,${columns}\na,2026-11-13,${cells}` };
      expect((await graded(tree, '', '--extensions e.csv')).stderr).to.include(
        `line 2: it is not clear how "${cells}"`,
      );
    });
  }
});
