import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { parse } from 'csv-parse/sync';
import { folderOf, textOf } from '../../dev/testing/files';
import { lifegrade } from '../../dev/testing/grading';
import { filesIn } from '../../files/own-files';
import { PACKAGE_ROOT } from '../../package';

/** An instructor's rubric and overrides, and the whole output folder that 0.1.0 wrote with them. None may be edited. */
const STORED = join(PACKAGE_ROOT, 'reference', 'stored', '0.1.0');

/** The path and the type of every field. */
function fieldsOf(value: unknown, path = ''): string[] {
  if (typeof value !== 'object' || value === null) return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, item]) =>
    fieldsOf(item, Array.isArray(value) ? `${path}[]` : `${path}.${key}`),
  );
}

describe('an output folder of version 0.1.0, graded into again', () => {
  const [out, stored] = [folderOf(), JSON.parse(textOf(STORED, 'results.json'))];
  let fresh;
  before(async () => {
    const work = stored.students.flatMap(({ id, files }) => [
      [`${id}/`, ''],
      ...files.map(({ path, text }) => [`${id}/${path}`, text]),
    ]);
    cpSync(STORED, out, { recursive: true });
    const settings = ['--rubric', join(out, 'rubric.yaml'), '--overrides', join(out, 'overrides.csv')];
    expect(
      await lifegrade(['grade', folderOf(Object.fromEntries(work)), '--out', out, ...settings]),
    ).to.include({ code: 0 });
    fresh = JSON.parse(textOf(out, 'results.json'));
  });

  it('gives the same points, in results that have all of the old fields', () => {
    const points = ({ students }) =>
      students.map(({ id, score, criteria }) => [id, score, criteria.map((each) => [each.id, each.points])]);
    expect([fresh.changes, fresh.seed]).to.deep.equal([[], 7]);
    expect(points(fresh)).to.deep.equal(points(stored));
    expect(fieldsOf(fresh)).to.include.members(fieldsOf(stored));
  });

  it('keeps the columns of grades.csv in their places', () => {
    const [before, after] = [STORED, out].map((folder) => parse(textOf(folder, 'grades.csv'), { bom: true }));
    expect(after.map((row) => row.slice(0, before[0].length))).to.deep.equal(before);
  });

  it('keeps every old file, since any may have been edited', () => {
    const isOwn = ([path]) => ['rubric.yaml', 'overrides.csv'].includes(path);
    expect(filesIn(join(out, 'kept-1'))).to.deep.equal(filesIn(STORED).filter((file) => !isOwn(file)));
    expect(filesIn(out).filter(isOwn)).to.deep.equal(filesIn(STORED).filter(isOwn));
  });
});

describe('an output folder of version 0.2.0', () => {
  const course = folderOf();
  const at = (name: string) => join(course, name);
  const regrade = (...args: string[]) => lifegrade(['grade', ...args, '--out', at('graded')]);
  const typed = [at('download'), '--rubric', at('rubric.yaml'), '--gradebook', at('export.csv')];
  before(() => cpSync(join(PACKAGE_ROOT, 'reference', 'stored', '0.2.0'), course, { recursive: true }));

  it('is left as it is by a run that has no input, or that forgets the marks', async () => {
    const before = filesIn(at('graded'));
    expect((await regrade()).stderr).to.include('Type the whole command once more');
    expect((await regrade(...typed)).stderr).to.match(/marks\.csv was left out[^]*--overrides marks\.csv/);
    expect(filesIn(at('graded'))).to.deep.equal(before);
  });

  it('is graded into again with the same gradebook and every old field, and from then on remembers', async () => {
    const [gradebook, stored] = [
      textOf(at('graded'), 'gradebook.csv'),
      JSON.parse(textOf(at('graded'), 'results.json')),
    ];
    expect(await regrade(...typed, '--overrides', at('marks.csv'))).to.include({ code: 0 });
    expect(await regrade()).to.include({ code: 0 });
    expect(textOf(at('graded'), 'gradebook.csv')).to.equal(gradebook);
    expect(fieldsOf(JSON.parse(textOf(at('graded'), 'results.json')))).to.include.members(fieldsOf(stored));
  });
});
