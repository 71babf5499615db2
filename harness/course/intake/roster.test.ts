import { expect } from 'chai';
import fc from 'fast-check';
import { builtInRubric } from '../../built-ins';
import { BOARD, HIGHLIFE_BOARD, type Tree, under } from '../../dev/testing/files';
import { Ungradable } from '../../files/submission';
import { InputError } from '../../input-error';
import { chooseFiles } from './choose';
import { readRoster } from './roster';
import { unpack } from './unpack';

const entriesOf = (tree: Tree) =>
  Object.entries(tree).map(([path, content]) => ({
    path,
    size: content.length,
    read: async () => Buffer.from(content),
  }));
const rosterOf = (tree: Tree | string[]) =>
  readRoster(
    entriesOf(Array.isArray(tree) ? Object.fromEntries(tree.map((path) => [path, ''])) : tree),
    'input',
  );

async function summary(tree: Tree | string[]) {
  const { source, students } = await rosterOf(tree);
  const lines = students.map(({ id, name, late, submittedAt, entries }) =>
    [id, name, late ? 'late' : submittedAt, entries.map(({ path }) => path).join('+')]
      .filter(Boolean)
      .join(' | '),
  );
  return [source, ...lines];
}

describe('recognising a download', () => {
  it('Canvas', async () => {
    const names = [
      'samplezoë_LATE_1001_50001_Cell-1.ts',
      'LATE_anon_k7Qx2_50002_Cell.ts',
      'team_7_1003_50003_Cell.ts',
      'mockmo_1004_text.html',
    ];
    expect(await summary(names.map((name) => `submissions/${name}`))).to.deep.equal([
      'canvas',
      '1001 | samplezoë | late | Cell-1.ts',
      '1003 | team_7 | Cell.ts',
      '1004 | mockmo | text.html',
      'k7Qx2 | anon_k7Qx2 | late | Cell.ts',
    ]);
  });

  it('Moodle', async () => {
    const names = [
      'Zoë Sample_2041_assignsubmission_file/src/Cell.ts',
      'Mo Mock_2042_assignsubmission_file_/Cell.ts',
      'Flo Flat_2043_assignsubmission_file_Cell.ts',
      'Default group_assignsubmission_file/Cell.ts',
    ];
    expect(await summary(names)).to.deep.equal([
      'moodle',
      '2041 | Zoë Sample | src/Cell.ts',
      '2042 | Mo Mock | Cell.ts',
      '2043 | Flo Flat | Cell.ts',
      'Default group | Default group | Cell.ts',
    ]);
  });

  it('Brightspace, whose dates do not sort as text', async () => {
    const names = [
      'index.html',
      '31001-88 - Zoë Sample-Case - Oct 5, 2026 930 AM/a.ts',
      '31001-88 - Zoë Sample-Case - October 5, 2026 1205 PM/b.ts',
      '31002-88 - 0077 - Mo Mock- 5 févr. 2026 2130 - Cell.ts',
    ];
    expect(await summary(names)).to.deep.equal([
      'brightspace',
      '31001 | Zoë Sample-Case | 2026-10-05T12:05 | a.ts+b.ts',
      '31002 | Mo Mock | 2026-02-05T21:30 | Cell.ts',
    ]);
  });

  it('Blackboard, with and without a receipt', async () => {
    const stem = 'Life_Lab_z_sample_attempt_2026-10-05-21-30-07';
    const receipt = `Name: Zoë (Z) Sample (z_sample)\r\nFiles:\r\n\tOriginal filename: Cell.ts\r\n\tFilename: ${stem}_C3ll.ts\r\n`;
    expect(
      await summary({
        [`${stem}.txt`]: receipt,
        [`${stem}_C3ll.ts`]: '',
        'Life_Lab_mmock_attempt_2026-10-06-08-00-00_Cell.ts': '',
      }),
    ).to.deep.equal([
      'blackboard',
      'mmock | mmock | 2026-10-06T08:00:00 | Cell.ts',
      'z_sample | Zoë (Z) Sample | 2026-10-05T21:30:07 | Cell.ts',
    ]);
  });

  it('Gradescope, with a group and a submitter who has no id', async () => {
    const metadata = `submission_1:\n  :submitters:\n  - :name: Zoë Sample\n    :sid: 0012\n  - :name: Mo Mock\n    :email: mo@example.edu\n  :results:\n    output: |-\n      :sid: 9\nsubmission_2:\n  :submitters: []\n`;
    expect(
      await summary(
        under('export/', {
          'submission_metadata.yml': metadata,
          'submission_1/Cell.ts': '',
          'submission_2/Cell.ts': '',
        }),
      ),
    ).to.deep.equal([
      'gradescope',
      '0012 | Zoë Sample | Cell.ts',
      'mo@example.edu | Mo Mock | Cell.ts',
      'submission_2 | submission_2 | Cell.ts',
    ]);
  });

  it('cloned repositories', async () => {
    expect(
      await summary([
        'life-submissions/life-lab-z-sample/src/Cell.ts',
        'life-submissions/life-lab-mmock/Cell.ts',
        'life-submissions/scores.csv',
      ]),
    ).to.deep.equal([
      'repositories',
      'life-lab-mmock | mmock | Cell.ts',
      'life-lab-z-sample | z-sample | src/Cell.ts',
    ]);
  });

  it('plain folders and zips, dropping nobody', async () => {
    expect(await summary(['a/Cell.ts', 'b.zip', 'c.rar', 'empty/', '.git/'])).to.deep.equal([
      'folders',
      'a | a | Cell.ts',
      'b | b | b.zip',
      'c | c | c.rar',
      'empty | empty',
    ]);
    expect(await summary(['only/src/Cell.ts'])).to.deep.equal(['folders', 'only | only | src/Cell.ts']);
    expect((await rosterOf(['a/Cell.ts', 'notes.txt'])).notes[0]).to.include('notes.txt');
  });

  it('grades the later of two attempts, and never mixes them in silence', async () => {
    const attempt = (day: number, files: Tree) => under(`1-2 - Mo Mock - Oct ${day}, 2026 930 AM/`, files);
    const chosen = async (tree: Tree) =>
      chooseFiles(
        builtInRubric('life-board').assignment,
        await unpack((await rosterOf(tree)).students[0].entries),
      );
    const whole = await chosen({ ...attempt(10, BOARD), ...attempt(9, HIGHLIFE_BOARD) });
    expect(whole.files.map(({ text }) => text)).to.deep.equal(Object.values(BOARD));
    expect(whole.notes.map(({ doubtful }) => doubtful)).to.deep.equal([undefined]);
    for (const earlier of [HIGHLIFE_BOARD, { 'LifeBoard.ts': BOARD['LifeBoard.ts'] }]) {
      const mixed = await chosen({ ...attempt(10, { 'Cell.ts': BOARD['Cell.ts'] }), ...attempt(9, earlier) });
      expect(mixed.files.map(({ text }) => text)).to.deep.equal(Object.values(BOARD));
      expect(mixed.notes.at(-1)?.message).to.include('come from different uploads');
    }
  });

  it('keeps people apart whose names or ids look alike', async () => {
    const ids = async (tree: Tree | string[]) =>
      (await rosterOf(tree)).students.map(({ id, aliases = [] }) => [id, ...aliases].join());
    expect(
      await ids([
        'cs_101_1003_50007_Cell.ts',
        'cs_101_1004_50009_Cell.ts',
        'mo_1005_50010_20261005_life.zip',
        'zo_1006_50011_Cell.ts',
      ]),
    ).to.deep.equal(['1003', '1004', '1005', '1006']);
    expect(
      await ids(['a_one', 'a_two'].map((user) => `Life Lab_${user}_attempt_2026-10-05-21-30-07_Cell.ts`)),
    ).to.deep.equal(['a_one', 'a_two']);
    expect(
      await ids([
        '1-9 - Mo Mock - 2026-10-05 930 AM/a.ts',
        '1-9 - Mo Mock - 2026-10-06 930 AM/a.ts',
        '2-9_007_Zoë Sample_Oct 5, 2026 930 AM_a.ts',
      ]),
    ).to.deep.equal(['1', '2,007']);
    expect(await ids(['life-a/', 'life-b/', 'starter/'])).to.deep.equal(['life-a,a', 'life-b,b', 'starter']);
    const submitter = (name: string) =>
      `${name}:\n  :submitters: [{ ':sid': N/A, ':email': ${name}@example.edu }]\n`;
    expect(await ids({ 'submission_metadata.yml': submitter('a') + submitter('b') })).to.have.lengthOf(2);
  });

  it('takes a later attempt under other names, and says when it has to pass one over', async () => {
    const later = (files: Tree) => ({
      ...under('1-2 - Mo Mock - Oct 5, 2026 930 AM/', HIGHLIFE_BOARD),
      ...under('1-2 - Mo Mock - Oct 6, 2026 930 AM/', files),
    });
    const chosen = async (tree: Tree) =>
      chooseFiles(
        builtInRubric('life-board').assignment,
        await unpack((await rosterOf(tree)).students[0].entries),
      );
    expect(
      (await chosen(later({ 'final.ts': Object.values(BOARD).join('\n') }))).files.map(({ path }) => path),
    ).to.have.members(['', '', 'final.ts']);
    expect((await chosen(later({ 'final.7z': '' }))).notes).to.deep.equal([
      { message: 'The last upload has nothing that can be graded, so an earlier one was.', doubtful: true },
    ]);
    const again = await chosen({
      'mo_1_10_Cell.ts': HIGHLIFE_BOARD['Cell.ts'],
      'mo_1_11_LifeBoard.ts': BOARD['LifeBoard.ts'],
      'mo_1_12_Cell-1.ts': BOARD['Cell.ts'],
    });
    expect(again.files.map(({ text }) => text)).to.deep.equal(Object.values(BOARD));
    expect(again.notes.filter(({ doubtful }) => doubtful)).to.have.lengthOf(1);
  });

  it('ends any names in a roster or a clear error', async () => {
    const piece = fc.oneof(
      fc.constantFrom(
        '/',
        '_',
        ' - ',
        '12',
        '1-2',
        '_LATE_',
        'anon_',
        '_assignsubmission_file',
        '_attempt_2026-10-05-21-30-07',
        'Oct 5, 2026 930 AM',
        'Cell.ts',
        '.zip',
        '.txt',
        'submission_metadata.yml',
      ),
      fc.string({ unit: 'binary', minLength: 1, maxLength: 3 }),
    );
    const names = fc.uniqueArray(
      fc.array(piece, { minLength: 1, maxLength: 8 }).map((pieces) => `x${pieces.join('')}`),
      { maxLength: 5 },
    );
    const anyNames = fc.asyncProperty(names, async (paths) => {
      try {
        const { students } = await rosterOf(paths);
        expect(new Set(students.map(({ id }) => id)).size)
          .to.equal(students.length)
          .and.be.above(0);
        for (const { entries } of students) {
          chooseFiles(builtInRubric('life-board').assignment, await unpack(entries));
        }
      } catch (error) {
        if (!(error instanceof InputError || error instanceof Ungradable)) throw error;
      }
    });
    await fc.assert(anyNames, { seed: 1, numRuns: 500 });
  });
});
