import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { serve } from './dev/testing/browser';
import { BOARD, folderOf, GRID_TEMPLATE, HIGHLIFE_BOARD, textOf, under } from './dev/testing/files';
import { blocksIn, PAGES } from './dev/testing/manual';
import { shell } from './dev/testing/processes';
import { PACKAGE_ROOT } from './package';

/** The checkout's files as they are now, committed in a repository of their own. */
function freshClone() {
  const clone = folderOf();
  const files = shell('git ls-files --cached --others --exclude-standard -z', PACKAGE_ROOT).split('\0');
  for (const file of files.filter((each) => each && existsSync(join(PACKAGE_ROOT, each)))) {
    cpSync(join(PACKAGE_ROOT, file), join(clone, file));
  }
  shell(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test',
    clone,
  );
  return clone;
}

describe('a fresh clone', () => {
  let clone: string;
  before(() => (clone = freshClone()));
  const commands = blocksIn('README.md', 'sh').flatMap((block) => block.trim().split('\n'));

  it("grades the example class by the README's first command", () => {
    expect(shell(commands[0], clone)).to.match(
      /Graded 20 of 20 submissions[^]*need a person:\n.*\n\n1 pair of[^]*Open grades.index\.html/,
    );
  });

  it("runs the README's other commands", () => {
    // The second is the test command, which CI runs by itself, and the two pages run until they are stopped.
    expect(commands[1]).to.equal('npm ci && npm test');
    const others = commands.slice(2).filter((command) => !/ (view|mark)\b/.test(command));
    expect(others).to.have.length.above(2);
    for (const command of others) shell(command, clone, command.includes(' check ') ? 1 : 0);
  });

  it("runs the commands on the manual's other pages", () => {
    const blocks = PAGES.filter((page) => !/README|tutorial/.test(page)).flatMap((page) =>
      blocksIn(page, 'sh'),
    );
    expect(blocks).to.have.length.above(2);
    for (const block of blocks) shell(`set -e\n${block}`, clone);
  });

  it('runs the spec under plain mocha: on the reference, the template or any folder', () => {
    expect(shell('npx mocha', clone))
      .to.match(/life-board[^]*life-grid[^]*\d\d passing/)
      .and.not.match(/pending|failing/);
    expect(shell('LIFEGRADE_SUBMISSION=template npx mocha || true', clone)).to.include(
      'The constructor of LifeBoard is not written yet',
    );
    expect(shell(`LIFEGRADE_SUBMISSION="${folderOf(HIGHLIFE_BOARD)}" npx mocha`, clone, 3))
      .to.include('with 6 live neighbours')
      .and.not.include('life-grid');
  });

  it('runs npm test inside a template', () => {
    expect(shell('npm test', join(clone, 'student-template', 'life-grid'), 1)).to.include(
      'life-grid: 10/100',
    );
  });

  const sources = {
    'npm pack': () =>
      `"${join(clone, shell('npm pack --silent', clone).trim().split('\n').at(-1) as string)}"`,
    'a git URL': () => `"git+${pathToFileURL(clone).href}"`,
  };
  for (const [name, source] of Object.entries(sources)) {
    it(`installs from ${name}, and then follows the tutorial, grades, makes a handout and a bundle, and serves the viewer`, async () => {
      const home = folderOf({
        'package.json': '{}',
        ...under('life/a/', BOARD),
        ...under('work/', GRID_TEMPLATE),
      });
      shell(`npm install ${source()}`, home);
      expect(readdirSync(join(home, 'node_modules', 'lifegrade'))).not.to.include('reference');
      expect(shell('npx lifegrade grade life --out life-grades', home)).to.include('The mean is 100');
      for (const block of blocksIn('docs/tutorial.md', 'sh')) shell(`set -e\n${block}`, home);
      expect(textOf(home, 'grades', 'gradebook.csv')).to.match(/1001,A,60\n.*1002,A,53\.33\n/);
      shell('npm install --no-audit --prefer-offline', join(home, 'handout'));
      expect(shell('npm test', join(home, 'handout'), 1)).to.include('is not written yet');
      cpSync(join(home, 'wallet', 'solution'), join(home, 'handout'), { recursive: true });
      expect(shell('npm test && npm run test:own && npm run coverage', join(home, 'handout'))).to.match(
        /wallet: 50\/60[^]*1 passing[^]*Wallet\.ts +\| +100/,
      );

      writeFileSync(
        join(home, 'use.mts'),
        "import { check, type Result } from 'lifegrade';\nconst result: Result = await check('life/a');\nconsole.log(result.score);",
      );
      expect(
        shell('npx tsc --strict --module nodenext --target es2022 use.mts && node use.mjs', home),
      ).to.equal('100\n');
      shell(
        'npx lifegrade bundle gradescope life-grid --out autograder.zip && npx lifegrade handout life-grid --out life-handout',
        home,
      );
      expect(readdirSync(join(home, 'life-handout', 'src'))).to.include('LifeGrid.ts');
      const { url, stop } = await serve(
        join(home, 'node_modules/lifegrade/dist/harness/cli/bin.js'),
        'view',
        join(home, 'work'),
      );
      const statuses = await Promise.all(
        ['', 'viewer.css', 'viewer.js', 'worker.js'].map(async (path) => (await fetch(url + path)).status),
      ).finally(stop);
      expect(statuses).to.deep.equal([200, 200, 200, 200]);
    });
  }
});
