// An assignment that is not Life: grading a large class, marking it, and reading it from repositories.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../../files/own-files';
import { PACKAGE_ROOT } from '../../package';
import { launchBrowser, serve } from '../testing/browser';
import { baselineRate, ownTestsRun } from './baseline/run';
import { LIFEGRADE } from './check-speed';
import { gradeIn, WORKERS } from './class-speed';
import { type Cost, median } from './cost';
import { type Figure, ratio } from './figures';

const BANK = join(PACKAGE_ROOT, 'reference', 'assignments', 'bank');
const STUDENTS = readdirSync(join(BANK, 'class')).map((name) => join(BANK, 'class', name));
const RUBRIC = ['--rubric', join(BANK, 'rubric.yaml')];
const [CLASS_SIZE, REPOSITORIES] = [1000, 20];
const HEAVY = { commits: 2000, packageFiles: 5000 };

export async function bankFigures(scratch: string): Promise<Figure[]> {
  const baseline = await baselineRate([...STUDENTS, ...STUDENTS], WORKERS, (folder) =>
    ownTestsRun(folder, join(BANK, 'checks'), join(BANK, 'starter'), scratch),
  );
  const large = bankClass(scratch, CLASS_SIZE);
  const { seconds } = await gradeIn(large, ...RUBRIC);
  const [light, heavy] = [
    await repositoriesCost(scratch, { commits: 1, packageFiles: 0 }),
    await repositoriesCost(scratch, HEAVY),
  ];
  return [
    ratio(
      `Submissions a second in a class of ${CLASS_SIZE} for \`bank\`, against its tests under mocha`,
      CLASS_SIZE / seconds,
      baseline,
      'a second',
      { atLeast: 10 },
    ),
    ...(await markingFigures(join(large, 'grades'))),
    ratio(
      `${REPOSITORIES} repositories with ${HEAVY.commits} commits and \`node_modules\`, against ones with one commit`,
      heavy.seconds,
      light.seconds,
      's',
      { atMost: 2 },
    ),
  ];
}

/** Every copy differs, so that each has to be run. */
function bankClass(scratch: string, size: number): string {
  const folder = mkdtempSync(join(scratch, 'bank-'));
  for (let index = 0; index < size; index++) {
    const own = join(folder, 'in', `student-${index}`);
    cpSync(STUDENTS[index % STUDENTS.length], own, { recursive: true });
    appendFileSync(join(own, 'src', 'Account.ts'), `// ${index}\n`);
  }
  return folder;
}

/** In each repository the work comes in the last of the commits, and the others change a note. */
function repositoriesCost(scratch: string, { commits, packageFiles }: typeof HEAVY): Promise<Cost> {
  const folder = bankClass(scratch, REPOSITORIES);
  const file = (path: string, text: string): string =>
    `M 100644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`;
  const commit = (changes: string[], index: number): string =>
    `commit refs/heads/main\ncommitter Sample <sample@example.org> ${1.6e9 + index} +0000\ndata 0\n${changes.join('')}`;
  const packages = Array.from({ length: packageFiles }, (_, index) =>
    file(`node_modules/p${index % 200}/${index}.js`, `exports.n = ${index};\n`.repeat(50)),
  );
  const notes = Array.from({ length: commits - 1 }, (_, index) => [file('notes.md', String(index))]);
  for (const name of readdirSync(join(folder, 'in'))) {
    const cwd = join(folder, 'in', name);
    const work = filesIn(cwd).map(([path, bytes]) => file(path, String(bytes)));
    execFileSync('git', ['init', '--quiet', '-b', 'main'], { cwd });
    execFileSync('git', ['fast-import', '--quiet'], {
      cwd,
      input: [packages, ...notes, work].map(commit).join(''),
    });
  }
  return gradeIn(folder, ...RUBRIC);
}

/** The time from a key to what it brings, in headless Chromium. */
async function markingFigures(out: string): Promise<Figure[]> {
  const browser = await launchBrowser();
  const { url, stop } = await serve(LIFEGRADE, 'mark', '--out', out);
  try {
    const page = await browser.newPage();
    await page.goto(url);
    await page.locator('#name').waitFor();
    const untilChanged = (id: string, key: string): Promise<{ seconds: number }> =>
      page.evaluate(
        async ([watched, pressed]) => {
          const text = (): unknown => document.getElementById(watched)?.textContent;
          const [before, started] = [text(), performance.now()];
          document.body.dispatchEvent(new KeyboardEvent('keydown', { key: pressed, bubbles: true }));
          while (text() === before) await new Promise(requestAnimationFrame);
          return { seconds: (performance.now() - started) / 1000 };
        },
        [id, key],
      );
    const next = await median(() => untilChanged('name', 'j'));
    await page.keyboard.press('d');
    await page.getByLabel('What the student reads').press('Enter');
    await page.locator('#reusable').waitFor();
    const scored = await median(() => untilChanged('score', '1'));
    const figure = (name: string, { seconds }: { seconds: number }): Figure => ({
      name,
      value: `${seconds.toFixed(2)} s`,
      target: 'within 0.2 s',
      isMet: seconds <= 0.2,
    });
    return [
      figure('Marking that class: the next student', next),
      figure('Marking that class: a new score', scored),
    ];
  } finally {
    await stop();
    await browser.close();
  }
}
