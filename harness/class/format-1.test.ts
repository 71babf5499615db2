import { join } from 'node:path';
import { expect } from 'chai';
import { folderOf, textOf } from '../testing/files';
import { lifegrade } from '../testing/grading';

/** An instructor's rubric and overrides, and the results that 0.1.0 wrote with them. None may be edited. */
const STORED = join(__dirname, 'format-1');

/** The path and the type of every field. */
function fieldsOf(value: unknown, path = ''): string[] {
  if (typeof value !== 'object' || value === null) return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, item]) =>
    fieldsOf(item, Array.isArray(value) ? `${path}[]` : `${path}.${key}`),
  );
}

describe('files of format version 1', () => {
  it('still open, give the same points, and are replaced by results with all of their fields', async () => {
    const stored = JSON.parse(textOf(STORED, 'results.json'));
    const work = stored.students.flatMap(({ id, files }) => [
      [`${id}/`, ''],
      ...files.map(({ path, text }) => [`${id}/${path}`, text]),
    ]);
    const out = folderOf({ 'results.json': textOf(STORED, 'results.json') });
    const settings = ['--rubric', join(STORED, 'rubric.yaml'), '--overrides', join(STORED, 'overrides.csv')];
    const { code } = await lifegrade([
      'grade',
      folderOf(Object.fromEntries(work)),
      '--out',
      out,
      ...settings,
    ]);

    const fresh = JSON.parse(textOf(out, 'results.json'));
    const points = ({ students }) =>
      students.map(({ id, score, criteria }) => [id, score, criteria.map((each) => [each.id, each.points])]);
    expect([code, fresh.changes, fresh.seed]).to.deep.equal([0, [], 7]);
    expect(points(fresh)).to.deep.equal(points(stored));
    expect(fieldsOf(fresh)).to.include.members(fieldsOf(stored));
  });
});
