import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import iconv from 'iconv-lite';
import {
  BOARD,
  BOARD_TEMPLATE,
  fileOf,
  folderOf,
  GRID,
  HIGHLIFE_BOARD,
  type Tree,
  under,
  zipOf,
} from '../../dev/testing/files';
import { gradingTests, losses } from '../../dev/testing/grading';
import { InputError } from '../../input-error';
import { readSubmission } from './input';
import { entryName } from './zip';

const { 'Cell.ts': CELL, 'LifeBoard.ts': LIFE_BOARD } = BOARD;
const read = (tree: Tree) => readSubmission(folderOf(tree));
const texts = async (tree: Tree) =>
  Object.fromEntries((await read(tree)).files.map(({ name, text }) => [name, text]));
const notes = async (tree: Tree) =>
  (await read(tree)).notes.map(({ message, doubtful }) => (doubtful ? '! ' : '') + message).join('\n');

async function refusal(folder: string, assignment = 'life-board') {
  const error = await readSubmission(folder, assignment).catch((thrown) => thrown);
  expect(error).to.be.instanceOf(InputError);
  return error.message;
}

describe('reading a submission', () => {
  const accented = `// Zoë’s cell\n${CELL}`;
  const savings = {
    'UTF-8 with a BOM': `\uFEFF${accented}`,
    CRLF: accented.replaceAll('\n', '\r\n'),
    'CR alone': accented.replaceAll('\n', '\r'),
    'UTF-16LE': iconv.encode(accented, 'utf-16le', { addBOM: true }),
    'UTF-16BE with no BOM': iconv.encode(accented, 'utf-16be'),
    'Windows-1252': iconv.encode(accented, 'windows-1252'),
  };
  for (const [name, saved] of Object.entries(savings)) {
    it(`reads ${name}`, async () =>
      expect((await texts({ ...BOARD, 'Cell.ts': saved }))['Cell.ts']).to.equal(accented));
  }

  for (const name of [
    'cell.ts',
    'Cell-2.ts',
    'Cell (1).ts',
    'Cell - Copy.TS',
    'Cell.ts.txt',
    'Cell-3f2b8c1e-0a4d-4e6f-9b21-7c5d8e9f0a1b.ts',
  ]) {
    it(`takes ${name} for Cell.ts, with a note`, async () => {
      const tree = { [name]: CELL, 'LifeBoard.ts': LIFE_BOARD };
      expect(await texts(tree)).to.deep.equal(BOARD);
      expect(await notes(tree)).to.equal(`${name} was graded as Cell.ts.`);
    });
  }

  it('finds the files in a whole project, zipped inside a zip', async () => {
    const clutter = {
      'life/node_modules/x/Cell.ts': 'no',
      '__MACOSX/life/src/._Cell.ts': 'no',
      'life/test/Cell.test.ts': 'no',
      'life/dist/Cell.d.ts': 'no',
    };
    const inner = await zipOf({ ...clutter, ...under('life/src/', BOARD) });
    const { files } = await readSubmission(fileOf('outer.zip', await zipOf({ 'life.zip': inner })));
    expect(files.map(({ path }) => path)).to.deep.equal([
      'life.zip/life/src/Cell.ts',
      'life.zip/life/src/LifeBoard.ts',
    ]);
  });

  it('chooses among copies only where something says which is meant', async () => {
    expect(await texts({ ...under('a/', BOARD), ...under('b/', BOARD) })).to.deep.equal(BOARD);
    expect(await texts({ ...under('handout/', BOARD_TEMPLATE), ...under('mine/', BOARD) })).to.deep.equal(
      BOARD,
    );
    expect(
      await texts({ ...under('old/', HIGHLIFE_BOARD), ...under('src/', BOARD), 'package.json': '{}' }),
    ).to.deep.equal(BOARD);
    const attempts = { ...under('attempt 9/', HIGHLIFE_BOARD), ...under('attempt 10/', BOARD) };
    expect(await texts(attempts)).to.deep.equal(BOARD);
    expect(await notes(attempts)).to.match(/^! attempt 10\/Cell.ts was graded, and not attempt 9\/Cell.ts/);
    expect(await refusal(folderOf({ ...BOARD, 'Cell (1).ts': HIGHLIFE_BOARD['Cell.ts'] }))).to.include(
      '2 copies of Cell.ts that differ',
    );
  });

  it("does not grade the other assignment's work, though it has a file of the right name", async () => {
    const project = { ...GRID, 'Cell.ts': 'export interface Cell {}' };
    expect(await refusal(folderOf(project))).to.include('work for life-grid, and not for life-board');
    expect(await refusal(folderOf(BOARD), 'life-grid')).to.include(
      'work for life-board, and not for life-grid',
    );
    const misnamed = await readSubmission(folderOf({ 'LifeCell.ts': CELL }), 'life-grid');
    expect(misnamed.files.map(({ name }) => name)).to.deep.equal(['LifeCell.ts']);
    for (const start of [{ 'Cell.ts': CELL }, { 'LifeBoard.ts': '' }]) {
      const { files } = await readSubmission(folderOf({ ...project, ...start }), 'life-board');
      expect(files.map(({ name }) => name)).to.include.members(Object.keys(start));
    }
  });

  it('counts the copies in a whole class, and names the command for one', async () => {
    const students = [...'abcdef'].map((id) => under(`${id}/`, { ...BOARD, 'Cell.ts': `${CELL}// ${id}` }));
    expect(await refusal(folderOf(Object.assign({}, ...students)))).to.match(
      /6 copies of Cell\.ts.*d\/Cell\.ts and 2 more\. If this is a whole class, use "lifegrade grade"\.$/,
    );
  });

  it('notes a provided file that is changed or gone', async () => {
    expect(
      await notes({
        ...under('src/', { ...GRID, 'Cell.ts': 'export interface Cell {}' }),
        'package.json': '{}',
      }),
    ).to.match(/provided Cell.ts has been changed.*\n.*provided Grid.ts is missing/);
  });

  const nested = async (depth: number): Promise<Tree> =>
    depth === 0 ? BOARD : { 'in.zip': await zipOf(await nested(depth - 1)) };
  const refusals: Record<string, [() => Tree | Promise<Tree>, string]> = {
    'an empty folder': [() => ({}), 'There are no files.'],
    Java: [() => ({ 'Cell.java': '' }), 'only Cell.java'],
    'a .rar': [() => ({ 'life.rar': '' }), 'life.rar is a kind of archive that is not opened'],
    'a damaged zip': [() => ({ 'life.zip': 'PK' }), 'life.zip was not read: it is damaged'],
    'rich text': [() => ({ ...BOARD, 'Cell.ts': '{\\rtf1 class}' }), 'saved as rich text'],
    'a file that unpacks to too much': [
      async () => ({ 'a.zip': await zipOf({ ...BOARD, 'Cell.ts': Buffer.alloc(2 ** 22, 32) }) }),
      'limit of 256 KiB',
    ],
    'zips too deep': [() => nested(4), 'more than 3 deep'],
    'too many files': [
      () => Object.fromEntries(Array.from({ length: 201 }, (_, index) => [`f${index}.ts`, ''])),
      'limit of 200 source files',
    ],
    'a link in a zip': [
      async () => ({ 'a.zip': await zipOf(BOARD, { 'Cell.ts': 0o120777 }) }),
      'links are not followed',
    ],
    'a name that leaves its zip': [
      async () => ({
        'a.zip': Buffer.from(
          (await zipOf(under('up/', BOARD))).toString('latin1').replaceAll('up/', '../'),
          'latin1',
        ),
      }),
      'points outside the zip',
    ],
  };
  for (const [name, [tree, cause]] of Object.entries(refusals)) {
    it(`refuses ${name}, and says why`, async () =>
      expect(await refusal(folderOf(await tree()))).to.include(cause));
  }

  it('never follows a link', async () => {
    const folder = folderOf({ 'LifeBoard.ts': LIFE_BOARD });
    symlinkSync(fileOf('Cell.ts', CELL), join(folder, 'Cell.ts'));
    expect(await refusal(folder)).to.include('Cell.ts was not read: it is a link');
  });

  it('decodes the names in a zip as their makers wrote them', () => {
    expect(entryName(Buffer.from('Jose\u0301\\Cell.ts'), 0, [])).to.equal('José/Cell.ts');
    expect(entryName(Buffer.from([0x4a, 0x6f, 0x73, 0x82]), 0, [])).to.equal('José');
  });
});

describe('work that was handed in oddly', () => {
  const grading = gradingTests();
  const IMPORT = "import { Cell } from './Cell';";
  const plain = {
    'both classes in one file': { 'life.ts': CELL + LIFE_BOARD.replace(IMPORT, '') },
    'life-grid with broken provided files': { ...GRID, 'Cell.ts': 'nonsense(', 'tsconfig.json': '{' },
  };
  for (const [name, tree] of Object.entries(plain)) {
    grading(`${name} costs nothing`, tree, (result) => expect(result.score).to.equal(100));
  }

  grading('a missing file costs what needs it, and is flagged', { 'Cell.ts': CELL }, (result) => {
    expect(losses(result))
      .to.include({ compiles: 'fail', signatures: 'blocked' })
      .and.not.have.any.keys('cell-fields', 'private-fields');
    expect(result.notes).to.deep.equal([{ message: 'LifeBoard.ts is missing.', doubtful: true }]);
  });
});
