// The steps of docs/a-term.md, with each LMS's files made up to match its source.
import { cpSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from 'chai';
import { parse } from 'csv-parse/sync';
import { extractZip } from '../../dev/testing/extract';
import {
  BOARD,
  BOARD_TEMPLATE,
  EXAMPLE_RUBRIC,
  folderOf,
  HIGHLIFE_BOARD,
  textOf,
  type Tree,
  under,
  withPopulation,
  zipOf,
} from '../../dev/testing/files';
import { BIN, shell } from '../../dev/testing/processes';
import { filesIn } from '../../files/own-files';

const [RIGHT, WRONG] = [withPopulation(BOARD), withPopulation(HIGHLIFE_BOARD)];

/** With the default 100 points, it comes to 120. */
const OWN_FILES = {
  'rubric.yaml': `due: 2026-10-31 20:00
timezone: America/New_York
late: { per-day: 10, grace-minutes: 15, most-days: 3 }
criteria:
  - { id: population, points: 10, tests: population.test.ts, hidden: true }
  - { id: style, points: 10, manual: true }`,
  'population.test.ts': textOf(EXAMPLE_RUBRIC, '..', 'checks', 'population.test.ts'),
};

function course(files: Tree, flags: string) {
  const home = folderOf({ ...OWN_FILES, ...files });
  return {
    grade: (words: string) =>
      shell(`node "${BIN}" grade ${words} --rubric rubric.yaml --gradebook export.csv ${flags}`, home),
    save: (more: Tree) => cpSync(folderOf(more), home, { recursive: true }),
    /** Fills in the sheet where it lies, as a marker would. */
    mark: (points: number) =>
      writeFileSync(
        join(home, 'grades', 'to-mark.csv'),
        textOf(home, 'grades', 'to-mark.csv').replaceAll(',style,,', `,style,${points},`),
      ),
    gradebook: () =>
      parse<Record<string, string>>(textOf(home, 'grades', 'gradebook.csv'), { bom: true, columns: true }),
    async feedback() {
      const folder = folderOf();
      await extractZip(join(home, 'grades', 'feedback.zip'), folder);
      return filesIn(folder).map(([path, bytes]) => [path, String(bytes)]);
    },
  };
}

describe('a term', () => {
  it('with Canvas', async () => {
    const uploads = { 1001: ['501', '502'], 1002: ['503', '504'], 1003: ['505', '506'] };
    const handedIn = (name: string, id: number, work: Tree) =>
      Object.fromEntries(
        Object.entries(work).map(([file, text], index) => [
          `${name}_${id}_${uploads[id][index]}_${file}`,
          text,
        ]),
      );
    const people = [
      '"Sample, Ada",1001',
      '"Mock, Bo",1002',
      '"Dummy, Cy",1003',
      '"Test, Di",1004',
      '"Demo, Ed",1005',
    ];
    const { grade, save, mark, gradebook, feedback } = course(
      {
        'download.zip': await zipOf({
          ...handedIn('sampleada', 1001, WRONG),
          ...handedIn('mockbo_LATE', 1002, RIGHT),
          ...handedIn('gliders', 1003, RIGHT),
        }),
        'export.csv': `Student,ID,Section,Life (4)\n    Points Possible,,,120.00\n${people.map((each) => `${each},A,\n`).join('')}`,
        'groups.csv':
          'name,canvas_user_id,login_id,sections,group_name,canvas_group_id\n"Dummy, Cy",1003,cy,A,Gliders,7\n"Test, Di",1004,di,A,Gliders,7\n"Sample, Ada",1001,ada,A,,\n',
      },
      '--groups groups.csv',
    );
    const column = () =>
      gradebook()
        .slice(1)
        .map((row) => row['Life (4)']);

    expect(grade('download.zip')).to.match(/Mock, Bo \(1002\): Late[^]*4 marks/);
    expect(column()).to.deep.equal(['', '', '', '', '']);

    mark(8);
    save({
      'changes.csv':
        'student,criterion,points,reason\nBo Mock,days-late,2,By the time in Canvas\n1004,adjustment,-5,Missed the demonstration\n',
    });
    expect(grade('--overrides grades/to-mark.csv --overrides changes.csv'))
      .to.match(/Mock, Bo \(1002\): 110 → 94, because/)
      .and.include('Re-Upload Submissions');
    expect(column()).to.deep.equal(['102', '94', '118', '113', '']);

    save({ ...under('by-email/1001/', RIGHT), ...under('by-email/Ed Demo/', BOARD_TEMPLATE) });
    expect(grade('--add by-email')).to.include('102 → 118, because their files changed');
    expect(column()).to.deep.equal(['118', '94', '118', '113', '']);

    save({ 'more.csv': 'student,criterion,points,reason\nEd Demo,style,0,\n' });
    expect(grade('--overrides more.csv')).to.include('nothing for Ed Demo (1005)');
    expect(column()).to.deep.equal(['118', '94', '118', '113', '8']);

    // Canvas cuts the base name at "_". Its first two numbers are the user, and one of that user's uploads.
    const received = (await feedback()).map(([path, text]) => {
      const [user, upload] = basename(path)
        .split('_')
        .filter((piece) => /^\d+$/.test(piece));
      expect(uploads[user]).to.include(upload);
      expect(text).not.to.match(/<html|Missed the demonstration|fc\.assert/);
      return [user, /\d+\/120/.exec(text)?.[0], text.includes('By the time in Canvas')];
    });
    expect(received.sort()).to.deep.equal([
      ['1001', '118/120', false],
      ['1002', '94/120', true],
      ['1003', '118/120', false],
    ]);
  });

  it('with Moodle', async () => {
    const rows = [
      [11, 'Ada Sample', 'Submitted for grading', 'Blinkers'],
      [12, 'Bo Mock', 'Submitted for grading - 1 day 3 hours late', 'Toads'],
      [13, 'Cy Dummy', 'Submitted for grading', 'Gliders'],
      [14, 'Di Test', 'Submitted for grading', 'Gliders'],
      [15, 'Ed Demo', 'No submission', 'Beacons'],
    ];
    const { grade, save, mark, gradebook, feedback } = course(
      {
        'download.zip': await zipOf({
          ...under('Blinkers_1_assignsubmission_file/', WRONG),
          ...under('Toads_2_assignsubmission_file/', RIGHT),
          ...under('Gliders_3_assignsubmission_file/', RIGHT),
        }),
        'export.csv': `Identifier,"Full name",Status,Group,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"\n${rows.map(([id, ...cells]) => `"Participant ${id}",${cells.join()},,120.00,Yes,-,-,\n`).join('')}`,
      },
      '--comments',
    );
    const column = () => gradebook().map((row) => row.Grade);

    expect(grade('download.zip --fill-all')).to.include('Upload multiple feedback files in a zip');
    expect(column()).to.deep.equal(['94', '86', '110', '110', '']);
    expect(gradebook()[0]['Feedback comments']).to.match(
      /^<p>Score: 94\/120.*with 6 live neighbours is born/,
    );

    mark(8);
    save({
      'extensions.csv': 'student;due\r\nToads;1 Nov 2026 23:00\r\n',
      'changes.csv': 'student,criterion,points,reason\nDi Test,adjustment,-5,Missed the demonstration\n',
    });
    expect(
      grade('--overrides grades/to-mark.csv --overrides changes.csv --extensions extensions.csv'),
    ).to.include('Toads (2): 86 → 118, because');
    expect(column()).to.deep.equal(['102', '118', '118', '113', '']);

    save(under('by-email/Ed Demo/', BOARD_TEMPLATE));
    grade('--add by-email --fill-all');
    expect(column()).to.deep.equal(['102', '118', '118', '113', '8']);

    // Moodle cuts a folder's name at "_": any text, the group's number, the plugin's kind and its name.
    const received = (await feedback()).map(([path, text]) => {
      const [, number, kind, plugin] = path.split('/')[0].split('_');
      expect([kind, plugin]).to.deep.equal(['assignsubmission', 'file']);
      expect(text).not.to.match(/Missed the demonstration|fc\.assert/);
      return [
        number,
        ['Blinkers', 'Toads', 'Gliders'].filter((group) => text.includes(group)),
        text.includes('with 6 live neighbours'),
      ];
    });
    expect(received.sort()).to.deep.equal([
      ['1', ['Blinkers'], true],
      ['2', ['Toads'], false],
      ['3', ['Gliders'], false],
    ]);
  });
});
