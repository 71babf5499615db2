import { expect } from 'chai';
import { join } from 'node:path';
import { folderOf } from '../dev/testing/files';
import { refuseFlagsKeptByNpm } from './npm-flags';

describe("a flag that only npm's log still has", () => {
  const [mine, other] = [join('/', 'mine'), join('/', 'other')];
  const logOf = (project, argv, end = '') =>
    `6 silly config load:file:${join(project, '.npmrc')}\n10 verbose argv ${argv}\n${end}`;
  const checkAmong =
    (...logs) =>
    () =>
      refuseFlagsKeptByNpm(['check'], {
        npm_lifecycle_event: 'test',
        npm_config_local_prefix: mine,
        npm_config_cache: folderOf(Object.fromEntries(logs.map((log, n) => [`_logs/${n}.log`, log]))),
      });
  const FLAGGED = '"test" "--only" "samples"';

  it('is noticed though another npm has started since', () => {
    expect(checkAmong(logOf(mine, FLAGGED), logOf(other, '"test"'), logOf(mine, '"install"'))).to.throw(
      'Run this instead: npx lifegrade check --only samples',
    );
  });

  it('is not taken from another project, or from an earlier run', () => {
    expect(checkAmong(logOf(mine, '"test"'), logOf(other, FLAGGED))).not.to.throw();
    expect(checkAmong(logOf(mine, FLAGGED), logOf(mine, '"test"'))).not.to.throw();
    expect(checkAmong(logOf(mine, FLAGGED, '20 verbose exit 2'))).not.to.throw();
  });
});
