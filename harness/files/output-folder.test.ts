import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { folderOf, textOf } from '../dev/testing/files';
import { type OutputFile, prepareOutput, replaceOutput } from './output-folder';

const EARLIER = { 'results.json': 'old', 'feedback/gone.html': 'old', 'overrides.csv': 'mine' };
const listing = (folder: string) => readdirSync(folder, { recursive: true }).sort();

describe('the output folder', () => {
  it("is replaced whole, apart from the instructor's own files", () => {
    const out = folderOf(EARLIER);
    replaceOutput(out, [
      ['results.json', 'new'],
      ['feedback/a.html', 'new'],
    ]);
    expect(listing(out)).to.deep.equal(['feedback', 'feedback/a.html', 'overrides.csv', 'results.json']);
    expect(textOf(out, 'results.json')).to.equal('new');
  });

  it('stays as it was when the disk fills part-way', () => {
    const out = folderOf(EARLIER);
    function* files(): Generator<OutputFile> {
      yield ['results.json', 'new'];
      throw new Error('ENOSPC');
    }
    expect(() => replaceOutput(out, files())).to.throw('ENOSPC');
    expect(listing(out)).to.deep.equal(listing(folderOf(EARLIER)));
    expect(textOf(out, 'results.json')).to.equal('old');
  });

  it('takes over a lock that has gone stale, and leaves a folder that only looks like ours', async () => {
    const out = folderOf({ '.lifegrade-in-use/': '', '.lifegrade-backup/notes.txt': 'mine' });
    utimesSync(join(out, '.lifegrade-in-use'), 0, 0);
    (await prepareOutput(out))();
    expect(listing(out)).to.deep.equal(['.lifegrade-backup', '.lifegrade-backup/notes.txt']);
  });

  it('is put back by the next run if the process was killed in mid-swap', async () => {
    const out = folderOf({
      'results.json': 'new',
      'overrides.csv': 'mine',
      '.lifegrade-abc123/swapping.json': '["feedback","results.json"]',
      '.lifegrade-abc123/new/feedback/a.html': 'new',
      '.lifegrade-abc123/old/results.json': 'old',
      '.lifegrade-abc123/old/feedback/gone.html': 'old',
    });
    (await prepareOutput(out))();
    expect(listing(out)).to.deep.equal(listing(folderOf(EARLIER)));
    expect(textOf(out, 'results.json')).to.equal('old');
  });
});
