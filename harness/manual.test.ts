import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'chai';
import { commandLine } from './cli/program';
import { folderOf, textOf } from './dev/testing/files';
import { criterionIn, gradeOf } from './dev/testing/grading';
import { blocksIn, PAGES } from './dev/testing/manual';
import { PACKAGE_ROOT } from './package';

const BANK = join(PACKAGE_ROOT, 'reference', 'assignments', 'bank');
const anchorsIn = (path: string) =>
  [...textOf(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe('the manual', () => {
  it('has no link that leads nowhere', () => {
    const broken = PAGES.flatMap((page) =>
      [...textOf(PACKAGE_ROOT, page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].flatMap(
        ([link, path, anchor]) => {
          const target = join(PACKAGE_ROOT, path ? join(dirname(page), path) : page);
          return existsSync(target) && (!anchor || anchorsIn(target).includes(anchor))
            ? []
            : [`${page}: ${link}`];
        },
      ),
    );
    expect(broken).to.deep.equal([]);
  });

  it('gives each command only flags that it has', () => {
    const { commands } = commandLine({} as never, () => undefined);
    const typed = PAGES.flatMap((page) => [
      ...textOf(PACKAGE_ROOT, page).matchAll(/(?:^|`|npx )lifegrade (\w+)( [^`\n]*--[^`\n]*)/gm),
    ]);
    expect(typed).to.have.length.above(15);
    for (const [line, name, rest] of typed) {
      expect(
        commands.find((each) => each.name() === name)?.options.map(({ long }) => long),
        line,
      ).to.include.members(rest.match(/--[\w-]+/g) as string[]);
    }
  });

  it('shows files as they are', () => {
    expect(textOf(PACKAGE_ROOT, 'spec/life-board/checks/simultaneous-update.spec.ts')).to.include(
      blocksIn('README.md', 'ts')[0],
    );
    expect(blocksIn('docs/changing-life.md', 'yaml')[0]).to.equal(
      textOf(PACKAGE_ROOT, 'reference/rubrics/high-life/rubric.yaml'),
    );
    expect(blocksIn('docs/your-own-assignment.md', 'yaml')[0].replace(/\s|,(?=\s*\})/g, '')).to.equal(
      textOf(BANK, 'rubric.yaml').replace(/\s|,(?=\s*\})/g, ''),
    );
  });

  it('has tests that inspect a program, and pass on the solution', async () => {
    const folder = folderOf();
    cpSync(BANK, folder, { recursive: true });
    writeFileSync(join(folder, 'checks', 'opening.test.ts'), blocksIn('docs/inspecting.md', 'ts')[0]);
    expect(
      criterionIn(
        await gradeOf(join(folder, 'solution'), { rubric: join(folder, 'rubric.yaml') }),
        'opening',
      ),
    ).to.include({ status: 'pass' });
  });
});
