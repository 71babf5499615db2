import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { parse } from 'csv-parse/sync';
import {
  BOARD,
  BOARD_TEMPLATE,
  fileOf,
  folderOf,
  HIGHLIFE_BOARD,
  textOf,
  under,
  zipOf,
} from '../../dev/testing/files';
import { lifegrade, sharedJudges } from '../../dev/testing/grading';
import { startJudges } from '../../judges';

const resultsIn = (out: string) => JSON.parse(textOf(out, 'results.json'));
const scoresIn = (out: string) =>
  Object.fromEntries(resultsIn(out).students.map(({ id, score }) => [id, score]));
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');

describe("lifegrade grade, from an LMS's zip to its gradebook", () => {
  const project = () =>
    zipOf({
      ...under('life/src/', BOARD),
      'life/node_modules/x/Cell.ts': '',
      '__MACOSX/life/src/._Cell.ts': '',
    });
  const renamed = {
    'cell (1).ts.txt': utf16(BOARD_TEMPLATE['Cell.ts']),
    'LifeBoard-1.ts': BOARD_TEMPLATE['LifeBoard.ts'],
  };
  const platforms = {
    Canvas: {
      prefixes: ['samplezoë_LATE_1001_501_', 'mockmo_1002_502_', 'javajo_1003_503_'],
      file: 'export.csv',
      sheet: (a: string, b: string) =>
        `\uFEFFStudent,ID,Section,Life (4)\r\n    Points Possible,,,20.00\r\n"Sample, Zoë",1001,A,${a}\r\n"Mock, Mo",1002,A,${b}\r\n"Java, Jo",1003,A,3.00\r\n"Absent, Al",1004,A,\r\n`,
    },
    Moodle: {
      prefixes: [
        'Zoë Sample_1_assignsubmission_file/',
        'Mo Mock_2_assignsubmission_file_',
        'Jo Java_3_assignsubmission_file_/',
      ],
      file: 'export.csv',
      sheet: (a: string, b: string) =>
        `Identifier,"Full name",Grade,"Maximum Grade","Last modified (grade)"\n"Participant 1","Zoë Sample",${a},20.00,-\n"Participant 2","Mo Mock",${b},20.00,-\n"Participant 3","Jo Java",3.00,20.00,-\n"Participant 4","Al Absent",,20.00,-\n`,
    },
    Brightspace: {
      prefixes: [
        '1-9 - Zoe\u0308 Sample - Oct 5, 2026 930 AM/',
        '2-9 - Mo Mock - Oct 5, 2026 1200 AM - ',
        '3-9 - Jo Java - Oct 5, 2026 930 PM/',
      ],
      file: 'export.csv',
      sheet: (a: string, b: string) =>
        `OrgDefinedId,Last Name,First Name,Life Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator\n#02,Sample,Zoë,${a},#\n#01,Mock,Mo,${b},#\n#03,Java,Jo,3,#\n#04,Absent,Al,,#\n`,
    },
    Blackboard: {
      prefixes: ['zsample', 'mmock', 'jjava'].map((user) => `Life_Lab_${user}_attempt_2026-10-05-21-30-07_`),
      file: 'export.xls',
      sheet: (a: string, b: string) =>
        utf16(
          `"Last Name"\t"Username"\t"Life [Total Pts: 20 Score] |4"\t"Total [Total Pts: up to 20 Score] |5"\r\n"Sample"\t"zsample"\t"${a}"\t""\r\n"Mock"\t"mmock"\t"${b}"\t""\r\n"Java"\t"jjava"\t"3"\t""\r\n"Absent"\t"aabsent"\t""\t""\r\n`,
        ),
    },
  };
  for (const [name, { prefixes, file, sheet }] of Object.entries(platforms)) {
    it(name, async () => {
      const download = await zipOf({
        [`${prefixes[0]}life.zip`]: await project(),
        ...under(prefixes[1], renamed),
        [`${prefixes[2]}Cell.java`]: '',
        '.DS_Store': '',
      });
      const out = folderOf();
      const { code, stdout } = await lifegrade([
        'grade',
        fileOf('download.zip', download),
        '--gradebook',
        fileOf(file, sheet('', '')),
        '--out',
        out,
      ]);
      expect(code).to.equal(0);
      expect(readFileSync(join(out, file.replace('export', 'gradebook')))).to.deep.equal(
        Buffer.from(sheet('20', '1.6')),
      );
      for (const report of [stdout, textOf(out, 'index.html')]) {
        expect(report).to.match(/only Cell\.java[^]*Absent/);
      }
      expect(readdirSync(join(out, 'feedback'))).to.have.lengthOf(3);
    });
  }
});

describe('lifegrade grade', () => {
  const stubs = (...names: string[]) =>
    folderOf(Object.assign({}, ...names.map((name) => under(`${name}/`, BOARD_TEMPLATE))));

  it('keeps an override through a second run, and lists whose score changed', async () => {
    const input = folderOf({ ...under('a/', HIGHLIFE_BOARD), ...under('b/', BOARD_TEMPLATE), 'empty/': '' });
    const out = folderOf({
      'overrides.csv':
        'student,criterion,points,reason\na,birth-rule,3.5,Talked it <through>\nempty,total,10,On paper\n',
    });
    const args = ['grade', input, '--out', out, '--overrides', join(out, 'overrides.csv')];
    await lifegrade(args);
    rmSync(join(input, 'b', 'LifeBoard.ts'));
    const { stdout } = await lifegrade(args);
    expect(scoresIn(out)).to.deep.equal({ a: 87.5, b: 0, empty: 10 });
    expect(stdout).to.include('Changed since the last run:\n  b: 8 → 0, because their files changed\n\n');
    expect(textOf(out, 'feedback', 'a.html'))
      .to.include('Talked it &lt;through&gt;')
      .and.not.include('On paper');
  });

  it("keeps students' names as text in every file", async () => {
    const [formula, tag] = ['=1+1;@x', '<img src=x onerror=alert(1)>\u001b[2J'];
    const out = folderOf();
    const { stdout } = await lifegrade([
      'grade',
      folderOf({ ...under(`${formula}/`, BOARD_TEMPLATE), [`${tag}/x.java`]: '' }),
      '--out',
      out,
    ]);
    expect(scoresIn(out)).to.deep.equal({ [formula]: 8, [tag]: null });
    expect(parse(textOf(out, 'grades.csv'), { bom: true, columns: true })[1]).to.include({
      id: `'${formula}`,
      score: '8',
    });
    const pages = ['index.html', ...resultsIn(out).students.map(({ feedback }) => feedback)].map((page) =>
      textOf(out, page),
    );
    expect(pages.join()).to.include('&lt;img').and.not.include('<img');
    expect(stdout + pages.join()).not.to.include('\u001b');
  });

  it('leaves the earlier output whole when it is interrupted', async () => {
    const out = folderOf();
    await lifegrade(['grade', stubs('a'), '--out', out]);
    const before = textOf(out, 'results.json');
    const { code, stderr } = await lifegrade(['grade', stubs('a', 'b', 'c'), '--out', out, '--fresh'], {
      startJudges,
      onOutput: (_all, interrupt) => interrupt(),
    });
    expect([code, textOf(out, 'results.json')]).to.deep.equal([130, before]);
    expect(stderr).to.include('run the same command again');
  });

  it('writes the grades when it is interrupted while a worker will not close', async () => {
    const out = folderOf();
    let interrupt = () => {};
    const judges = { ...sharedJudges(), close: () => new Promise<void>(() => interrupt()) };
    const { code } = await lifegrade(['grade', stubs('a'), '--out', out], {
      startJudges: () => judges,
      onOutput: (_all, stop) => (interrupt = stop),
    });
    expect([code, scoresIn(out)]).to.deep.equal([0, { a: 8 }]);
  });

  it('saves the grades elsewhere when the folder becomes unwritable part-way', async () => {
    const out = join(folderOf(), 'out');
    const spoil = () => {
      if (existsSync(`${out}-moved`)) return;
      renameSync(out, `${out}-moved`);
      writeFileSync(out, '');
    };
    const { code, stderr } = await lifegrade(['grade', stubs('a'), '--out', out], { onOutput: spoil });
    const rescue = /grades are in (.*) instead/.exec(stderr)?.[1] as string;
    expect([code, scoresIn(rescue)]).to.deep.equal([3, { a: 8 }]);
    rmSync(rescue, { recursive: true });
  });

  const input = stubs('a');
  const ownFiles = folderOf({ 'grades.csv': 'student,criterion,points\n' });
  const wrongCalls: [string[], string][] = [
    [[folderOf(BOARD)], 'looks like one submission'],
    [[folderOf()], 'holds no submissions'],
    [[fileOf('download.zip', 'PK')], 'damaged or cut short'],
    [[folderOf({ 'a/x.java': '' })], 'Name the assignment with --assignment'],
    [[input, '--jobs', '0'], 'Give a whole number from 1'],
    [[input, '--column', 'Life'], '--column needs --gradebook'],
    [[input, '--gradebook', fileOf('x.csv', 'a,b')], 'not a gradebook export'],
    [
      [input, '--overrides', fileOf('x.csv', 'student,criterion,points\nnobody,total,1')],
      'no student is called "nobody"',
    ],
    [[input, '--out', fileOf('file', '')], 'Cannot write to'],
    [[input, '--out', ownFiles], 'that lifegrade did not write'],
    [
      [input, '--out', ownFiles, '--overrides', join(ownFiles, 'grades.csv')],
      'would be replaced by the results',
    ],
  ];
  for (const [args, message] of wrongCalls) {
    it(`exits 2 and says ${message}`, async () => {
      const { code, stderr } = await lifegrade(['grade', '--out', folderOf(), ...args]);
      expect(stderr).to.include(message);
      expect(code).to.equal(2);
    });
  }
});
