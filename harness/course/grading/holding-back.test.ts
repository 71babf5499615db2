import { writeFileSync } from 'node:fs';
import { expect } from 'chai';
import { canvasExport, courseOf, work } from '../../dev/testing/course';
import { BOARD_TEMPLATE, zipOf } from '../../dev/testing/files';

const LATE = 'due: 2026-10-31 20:00\ntimezone: UTC\nlate: { per-day: 1 }';
const CANVAS = {
  ...work('download/astudent_1001_501_', 'a'),
  ...work('download/bstudent_LATE_1002_502_', 'b'),
  'export.csv': canvasExport('"A, Student",1001,a', '"B, Student",1002,b'),
};
const TYPED = 'download --gradebook export.csv --rubric r.yaml';
const handedOn = async (course) => [
  course.text('gradebook.csv').match(/(?<=,A,).*/g),
  Object.keys(await course.feedback()).length,
];

describe('an incomplete score', () => {
  it('does not arise from one download with no late policy', async () => {
    const course = courseOf(CANVAS);
    expect((await course.grade('download --gradebook export.csv')).stdout).not.to.match(
      /held back|need a person|deduct/i,
    );
    expect(await handedOn(course)).to.deep.equal([['5', '5'], 2]);
  });

  it('waits for its mark, unless --fill-all is given', async () => {
    const course = courseOf({
      ...CANVAS,
      'r.yaml': 'criteria: [{ id: style, points: 2, manual: true }]',
      'm.csv': 'student,criterion,points\n1001,style,2',
    });
    expect((await course.grade(`${TYPED} --overrides m.csv`)).stdout).to.match(
      /1 score is incomplete[^]*A mark is missing for B, Student/,
    );
    expect(await handedOn(course)).to.deep.equal([['7', ''], 1]);
    await course.grade('--fill-all');
    expect(await handedOn(course)).to.deep.equal([['7', '5'], 2]);
  });

  it('is not settled by an accept, or a time, that was for an earlier upload', async () => {
    const course = courseOf({
      ...CANVAS,
      ...work('later/astudent_LATE_1001_503_', 'new'),
      'r.yaml': LATE,
      'o.csv': 'student,criterion,points\n1001,accept,',
      't.csv': 'student,time\n1001,2026-10-30 10:00',
    });
    await course.grade(`${TYPED} --overrides o.csv --times t.csv`);
    expect((await course.grade('--add later')).students[0].heldBack).to.deep.equal(['time']);
  });

  it('is that of a folder in a later input whose name is only like an earlier one', async () => {
    const course = courseOf({
      ...work('one/Li_Wei/', 'WRONG'),
      ...work('two/Wei_Li/'),
      ...work('one/ann_b/', 'WRONG'),
      ...work('two/Ann B/'),
    });
    const { scores, students } = await course.grade('one two');
    expect(scores).to.deep.equal(['Li_Wei 0', 'Wei_Li 5', 'ann_b 5']);
    expect(students[1].heldBack).to.deep.equal(['owner']);
  });

  for (const [file, outcome] of Object.entries({
    'student,time (UTC)\n1002,2026-10-31 23:30': '1002 5',
    'student,time (UTC+2)\n1002,2026-11-01 01:30': '1002 5',
    'student,time (GMT-0700)\n1002,2026-10-31 23:30': '1002 4',
    'student,pushed_at_utc\n1002,2026-10-31 23:30': '1002 5',
    'student,time\n1002,2026-10-31 23:30': '1002 4',
    'student,submitted (PST)\n1002,2026-10-31 19:00': 'names the zone PST',
    'student,time,time_zone\n1002,2026-10-31 19:00,America/Los_Angeles': 'under "time_zone"',
    'student,time,from\n1002,2026-10-31 19:00,-07:00': 'under "from"',
    'student,time\n1002,26-10-31 19:30': 'could mean',
    'student,time\n1002,2026-10-31 21:30 am': 'no time that exists',
    'student,time\n1002,2026-10-31': 'has no time of day',
  })) {
    it(`does not come of a guess at ${JSON.stringify(file)}`, async () => {
      const course = courseOf({
        ...CANVAS,
        'r.yaml': LATE.replace('UTC', 'America/New_York'),
        't.csv': file,
      });
      const { scores, stderr } = await course.grade(`${TYPED} --times t.csv`);
      expect(scores[1] ?? stderr).to.include(outcome);
    });
  }

  it('waits for the time of late work, and names an extension meanwhile', async () => {
    const course = courseOf({
      ...CANVAS,
      'r.yaml': LATE,
      'e.csv': 'student,due\n1002,2026-11-01',
      't.csv': 'student,time\nb,2026-10-30 10:00\nb,2026-11-03 10:00',
    });
    const { stdout } = await course.grade(`${TYPED} --extensions e.csv`);
    expect(stdout)
      .to.match(/late by an unknown time.*extension to 2026-11-01 23:59/)
      .and.not.include('deducts again');
    expect(course.text('feedback/1002.html')).to.include('with your extension');
    expect(await handedOn(course)).to.deep.equal([['5', ''], 1]);
    expect((await course.grade('--times t.csv')).stdout).to.include('deducts again');
    expect(await handedOn(course)).to.deep.equal([['5', '3'], 2]);
  });

  it('waits while it is not known whose work it is', async () => {
    const course = courseOf({
      ...work('download/1-9 - Mo Mock - Oct 30, 2026 930 AM/'),
      'export.csv': 'Username,First Name,Last Name,Life Points Grade\nm1,Mo,Mock,\nm2,Mo,Mock,\n',
    });
    const { stdout, gradebook } = await course.grade('download --gradebook export.csv');
    expect(stdout).to.include('Mo Mock (m1) or Mo Mock (m2)');
    expect([gradebook.filled, await course.feedback()]).to.deep.equal([0, {}]);
  });
});

describe('hidden tests', () => {
  const rubric = (due: string) =>
    `due: ${due}\ntimezone: UTC\nlate: { per-day: 1, most-days: 2 }\ncriteria: [{ id: extra, points: 2, tests: t.ts, hidden: true }]`;

  it('stay hidden while anyone may still hand in, and the summary says until when', async () => {
    const course = courseOf({
      ...work('download/Student A_1_assignsubmission_file/'),
      'export.csv':
        'Identifier,Full name,Grade,Feedback comments\nParticipant 1,Student A,,\nParticipant 2,Student B,,\n',
      'r.yaml': rubric('2020-01-01'),
      't.ts': '',
      'e.csv': 'student,due\nStudent B,2099-01-01',
    });
    const seen = async () =>
      [
        course.text('feedback/1.html'),
        course.text('gradebook.csv'),
        ...Object.values(await course.feedback()),
      ].map(String);
    expect((await course.grade(`${TYPED} --comments --extensions e.csv`)).stdout).to.include(
      'Grade again after 2099-01-03 23:59',
    );
    for (const text of await seen()) expect(text).to.include('Cell.ts').and.not.include('SECRET');
    writeFileSync(course.at('e.csv'), 'student,due');
    await course.grade();
    for (const text of await seen()) expect(text).to.include('SECRET TITLE');
  });
});

describe('feedback for the LMS', () => {
  it('answers a zip on Canvas with a zip', async () => {
    const course = courseOf({ 'download/astudent_1001_501_life.zip': await zipOf(BOARD_TEMPLATE) });
    await course.grade('download');
    const [[name, bytes]] = Object.entries(await course.feedback());
    expect([name, String(bytes.subarray(0, 2))]).to.deep.equal(['astudent_1001_501_feedback.zip', 'PK']);
  });

  const headers = {
    Dutch:
      'Identificatie,Volledige naam,Status,Cijfer,Maximaal cijfer,Kan gewijzigd worden,Laatst gewijzigd (inzending),Laatst gewijzigd (cijfer),Feedback tekstvak',
    Turkish:
      'Tanımlayıcı,Tam ad,Durum,Not,En yüksek not,Değiştirilebilir,Son düzenleme (gönderim),Son düzenleme (not),Geri bildirim',
  };
  for (const [language, header] of Object.entries(headers)) {
    it(`finds the columns of a ${language} worksheet by their place, and says to upload it first`, async () => {
      const course = courseOf({
        ...work('download/Student A_101_assignsubmission_file/'),
        'w.csv': `${header}\nX 101,Student A,Y -  - ,,"5,00",Z,-,-,\n`,
      });
      expect((await course.grade('download --gradebook w.csv --comments')).stdout).to.include(
        'Upload the worksheet first',
      );
      expect(course.text('gradebook.csv')).to.match(/ - ,5,"5,00",Z,-,-,"?<p>Score: 5/);
    });
  }
});
