import { readdirSync } from 'node:fs';
import { expect } from 'chai';
import { BOARD_TEMPLATE, folderOf, HIGHLIFE_BOARD, textOf, under } from '../dev/testing/files';
import { lifegrade, sharedJudges } from '../dev/testing/grading';
import { InputError } from '../input-error';
import { check } from './check';
import { grade } from './grade';

const shared = { startJudges: sharedJudges };
const asJson = (value: unknown) => JSON.parse(JSON.stringify(value));

describe('the library', () => {
  it('check gives the record that the command prints', async () => {
    const folder = folderOf(HIGHLIFE_BOARD);
    const [result, { stdout }] = await Promise.all([
      check(folder, { ...shared, seed: 3 }),
      lifegrade(['check', folder, '--format', 'json', '--seed', '3']),
    ]);
    expect(asJson(result)).to.deep.equal(JSON.parse(stdout)).and.include({ score: 84, seed: 3 });
  });

  it('grade gives the record of results.json, and writes only where it is told to', async () => {
    const [input, out] = [folderOf(under('a/', BOARD_TEMPLATE)), folderOf()];
    const result = await grade(input, shared);
    expect(readdirSync(input)).to.deep.equal(['a']);
    await grade(input, { ...shared, out });
    expect(asJson(result)).to.deep.equal(JSON.parse(textOf(out, 'results.json')));
    expect(result.students[0].score).to.equal(8);
  });

  it('rejects wrong input with an InputError, and an abort with its reason', async () => {
    expect(await check(folderOf(), shared).catch((error) => error)).to.be.instanceOf(InputError);
    const signal = AbortSignal.abort('enough');
    expect(await check(folderOf(BOARD_TEMPLATE), { ...shared, signal }).catch((error) => error)).to.equal(
      'enough',
    );
  });
});
