import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { fileOf, folderOf } from '../../dev/testing/files';
import { requireCached, saveCodeCaches } from './code-cache';

describe('the code cache', () => {
  it('is not used for a script that has changed, nor when it is damaged', () => {
    const [script, folder] = [fileOf('a.js', 'exports.value = 1;'), folderOf()];
    const load = () => {
      const exports = requireCached(script, folder);
      saveCodeCaches();
      return exports;
    };
    expect([load(), load()]).to.deep.equal([{ value: 1 }, { value: 1 }]);
    // V8 itself compares only the lengths.
    writeFileSync(script, 'exports.value = 2;');
    expect(load()).to.deep.equal({ value: 2 });
    const cache = join(folder, readdirSync(folder)[0]);
    const damaged = readFileSync(cache).fill(7, 40);
    writeFileSync(cache, damaged);
    expect(load()).to.deep.equal({ value: 2 });
    expect(readFileSync(cache)).not.to.deep.equal(damaged);
  });
});
