import { expect } from 'chai';
import { builtInRubric } from '../../built-ins';
import { InputError } from '../../input-error';
import { People } from '../roster/people';
import { finalGrade } from './overrides';
import { readOverrides } from './overrides-file';

const STUDENTS = [
  { id: '0012', name: 'Zoë Sample' },
  { id: 'a', name: 'Mo Mock' },
  { id: 'b', name: 'Mo Mock' },
];
const HEADER = 'student,criterion,points,reason\n';
const read = (text: string | Buffer, ...more: string[]) =>
  readOverrides(
    [text, ...more].map((each, index) => ({ bytes: Buffer.from(each), path: `overrides-${index}.csv` })),
    new People(STUDENTS.map((each) => ({ ...each, rows: [], lmsIds: {} })) as never).find,
    builtInRubric('life-board'),
  );

describe('overrides', () => {
  const savings = {
    typed: `${HEADER}0012,samples,2.5,"Late, but excused"\n`,
    'by a German Excel': Buffer.from(
      '\uFEFFOverrides;;;\r\nStudent;Criterion;Points;Reason\r\n12;Samples;2,5;Late, but excused\r\n;;;\r\n',
    ),
    'with other columns of points ahead':
      'student,points before,score,criterion,points,reason\n12,1,1,samples,2.5,"Late, but excused"',
    'with a million blank rows': `${HEADER}${',,,\r\n'.repeat(500_000)}0012,samples,2.5,"Late, but excused"\n${',,,\r\n'.repeat(500_000)}`,
    'as Unicode text, by name': Buffer.from(
      '\uFEFFreason\tpoints\tcriterion\tstudent\r\n"Late, but excused"\t2.5\tsamples\tSample, Zoe\r\n',
      'utf16le',
    ),
  };
  for (const [how, text] of Object.entries(savings)) {
    it(`read the same when saved ${how}`, () =>
      expect(
        read(text).map(({ student, criterion, points, reason }) => [student, criterion, points, reason]),
      ).to.deep.equal([['0012', 'samples', 2.5, 'Late, but excused']]));
  }

  const mistakes = {
    '0013,total,1,': 'line 2: no student is called "0013". Use an id',
    'Mo Mock,total,1,': 'could be Mo Mock (a) or Mo Mock (b). Write "a" or "b"',
    'a,sample,1,': 'Did you mean "samples"?',
    'a,samples,6,': 'a number from 0 to 5, and not "6"',
    'a,samples,,': 'and not ""',
    'a,samples,2,5,why': 'whether the points are 2 or 2.5',
    'a,total,87,5': 'line 2: it is not clear whether the points are 87 or 87.5',
    'a,adjustment,-2,5': 'whether the points are -2 or -2.5',
    'a,samples,2,Good names, but no comments': 'line 2: it has more cells than the header',
    'a,total,1,"two\nlines"\na,total,2,': 'line 4: line 2 already gives',
  };
  for (const [rows, message] of Object.entries(mistakes)) {
    it(`say ${message}`, () => expect(() => read(HEADER + rows)).to.throw(InputError, message));
  }

  it('say which columns are in doubt, where two files clash, and what the limit is', () => {
    expect(() => read('student,criterion,points before,points after\n')).to.throw(
      InputError,
      '"points before" and "points after" could each be',
    );
    expect(() => read(`${HEADER}a,total,1,`, `${HEADER}\na,total,2,`)).to.throw(
      InputError,
      'overrides-1.csv, line 3: overrides-0.csv, line 2 already gives',
    );
    expect(() => read(`${HEADER}${'\n'.repeat(99)}a,total,x,`)).to.throw(InputError, 'line 101:');
    expect(() => read(HEADER + 'a,b\n'.repeat(100_001))).to.throw(InputError, 'limit of 100000 rows');
  });

  it('lift the gate when they give its criterion points', () => {
    const criteria = [
      { id: 'cell-grid', status: 'fail', points: 0, maxPoints: 4 },
      { id: 'samples', status: 'pass', points: 5, maxPoints: 5 },
    ];
    const scoreWith = (rows: string) =>
      finalGrade({ id: 'a', score: 0, criteria, notes: [] } as never, read(HEADER + rows), ['cell-grid'])
        .score;
    expect(
      ['a,samples,4,', 'a,cell-grid,2,', 'a,total,7.5,', 'a,adjustment,3,', 'a,adjustment,-3,'].map(
        scoreWith,
      ),
    ).to.deep.equal([0, 7, 7.5, 3, 0]);
  });
});
