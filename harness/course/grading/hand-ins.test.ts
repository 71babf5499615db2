// Downloads and exports that are easy to read wrongly.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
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
import { gradeOf, lifegrade, passingJudges as startJudges } from '../../dev/testing/grading';
import { grade } from '../../library/grade';
import { PACKAGE_ROOT } from '../../package';
import { concernsAbout } from '../../reports/attention';

const CASES = join(PACKAGE_ROOT, 'reference', 'cases', 'files');

async function graded(name: string, download = 'download.zip', sheet: string | false = 'export.csv') {
  const out = folderOf();
  const result = await grade(join(CASES, name, download), {
    out,
    startJudges,
    gradebook: sheet ? join(CASES, name, sheet) : undefined,
  });
  const students = result.students.map(({ id, name: who }) => `${id} ${who}`);
  return { ...result, out, who: students, book: result.gradebook as NonNullable<typeof result.gradebook> };
}

describe('hand-ins', () => {
  it('classes in files of other names are graded, and not the stubs beside them', async () => {
    const result = await gradeOf(join(CASES, 'renamed-beside-stubs'));
    expect(result.score).to.equal(100);
    expect(concernsAbout(result)[0].message).to.include('MyCell.ts was graded, and not Cell.ts');
    expect(result.notes.map(({ message }) => message).join()).not.to.include('There is no');
  });

  for (const name of ['life.py', 'solution.ts', 'work.rar', 'Cell.docx']) {
    it(`${name} beside untouched stubs lists the student`, async () => {
      const result = await gradeOf({ ...BOARD_TEMPLATE, [name]: 'let mine;' });
      expect(concernsAbout(result)[0].message).to.include(`untouched template, and ${name} was not graded`);
    });
  }

  it('another version of a class, under another name, is not passed over in silence', async () => {
    const work = {
      ...BOARD_TEMPLATE,
      'Cell.ts': HIGHLIFE_BOARD['Cell.ts'],
      'Cell_FINAL.ts': BOARD['Cell.ts'],
    };
    expect(concernsAbout(await gradeOf(work))[0].message).to.include(
      'Cell.ts was graded, and not Cell_FINAL.ts',
    );
  });

  for (const download of ['download.zip', 'one-student-only.zip']) {
    it(`Canvas: a number that begins a file's name makes no second student, in ${download}`, async () => {
      expect((await graded('canvas-number-first', download)).who).to.deep.equal([
        '104211 Rivera, Ana',
        '104377 Lind, Bo',
      ]);
      expect((await graded('canvas-number-first', download, false)).who).to.deep.equal([
        '104211 riveraana',
        '104377 lindbo',
      ]);
    });
  }

  const unmatched = {
    'moodle-group-order': ['Bo Lind (2042)'],
    'moodle-group-swedish': ['Bo Lind (87)'],
    'moodle-blind': [],
    'moodle-group-names': [],
    'moodle-chinese': [],
  };
  for (const [name, rows] of Object.entries(unmatched)) {
    it(`${name}: every submission finds its row, and no other`, async () => {
      const { book } = await graded(name);
      expect([book.studentsWithoutRow, book.rowsWithoutStudent]).to.deep.equal([[], rows]);
    });
  }

  it('Moodle: a draft, late work and a locked grade are each said', async () => {
    const { book, students, notes } = await graded('moodle-draft-late-locked');
    expect(concernsAbout(students[0])[0].message).to.include('draft');
    expect([students[1].late, book.filled, book.stillInDoubt]).to.deep.equal([
      true,
      1,
      ['Ana Rivera (2041)'],
    ]);
    expect(`${book.leftAlone} ${notes}`).to.match(/Bo Lind.*locked.*as late.*Bo Lind/);
  });

  it('Moodle: no number is written for a scale', async () => {
    const { book, out } = await graded('moodle-scale');
    expect(book.remarks.join()).to.include('graded on a scale');
    expect(textOf(out, 'gradebook.csv')).to.equal(textOf(CASES, 'moodle-scale', 'export.csv'));
  });

  it("Blackboard in Spanish, and Ruby's end-of-document mark, are read", async () => {
    expect((await graded('blackboard-spanish', 'download.zip', 'export.xls')).book.filled).to.equal(2);
    expect((await graded('gradescope-doc-end', 'download.zip', false)).who).to.deep.equal([
      '001 Ana Rivera',
      '002 Bo Lind',
    ]);
  });

  it('a damaged file, Deflate64 and other archives get a row, the cause and the remedy', async () => {
    const deflate64 = await zipOf(BOARD_TEMPLATE);
    for (let at = 0; (at = deflate64.indexOf('PK\x01\x02', at + 1, 'latin1')) > 0;) deflate64[at + 10] = 9;
    const input = folderOf({
      'a.zip': readFileSync(join(CASES, 'zip-crc', 'work.zip')),
      'b.zip': deflate64,
      'c.tar.xz': 'x',
      'd.jar': 'x',
    });
    const { students } = await grade(input, { assignment: 'life-board', startJudges });
    expect(students.map(({ id, notGraded }) => `${id} ${notGraded?.message}`).join('\n')).to.match(
      /^a .*damaged.*new copy.*\nb .*Deflate64.*Unpack.*\nc .*Unpack it.*\nd .*Unpack it.*$/,
    );
  });

  it('students in section folders are each graded, with their section', async () => {
    const input = folderOf(
      Object.assign(
        {},
        ...['A/ana/', 'A/bo/src/', 'B/ana/', 'B/cy/'].map((path) => under(path, BOARD_TEMPLATE)),
      ),
    );
    const { students } = await grade(input, { startJudges });
    expect(students.map(({ id, section }) => `${id} ${section}`)).to.deep.equal([
      'A/ana A',
      'B/ana B',
      'bo A',
      'cy B',
    ]);
  });

  it('an override may name anyone in the gradebook, by id or by name', async () => {
    const input = folderOf(under('riveraana_104211_88100231_', BOARD_TEMPLATE));
    const overrides = fileOf('o.csv', 'student,criterion,points\n104377,total,50\nAna Rivera,adjustment,1');
    const { students, gradebook } = await grade(input, {
      startJudges,
      overrides,
      gradebook: join(CASES, 'canvas-number-first', 'export.csv'),
    });
    expect([
      students.map(({ name, section, score }) => `${name} ${section} ${score}`),
      gradebook?.filled,
    ]).to.deep.equal([['Rivera, Ana A 6', 'Lind, Bo A 50'], 2]);
  });

  it('a file past its limit is refused at once', async () => {
    const { stderr } = await lifegrade([
      'check',
      folderOf(BOARD_TEMPLATE),
      '--rubric',
      fileOf('r.yaml', '#'.repeat(300_000)),
    ]);
    expect(stderr).to.include('larger than the limit of 0.25 MiB');
  });
});
