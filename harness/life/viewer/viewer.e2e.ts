import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import type { Browser, Page } from 'playwright-core';
import { examplesIn } from '../../dev/measure/labels';
import { launchBrowser, serve } from '../../dev/testing/browser';
import {
  BOARD,
  BOARD_TEMPLATE,
  edited,
  fileOf,
  folderOf,
  GRID,
  GRID_TEMPLATE,
  HIGHLIFE_BOARD,
  textOf,
  type Tree,
  under,
} from '../../dev/testing/files';
import { criterionIn, gradeOf } from '../../dev/testing/grading';
import { BIN, shell } from '../../dev/testing/processes';
import { PACKAGE_ROOT } from '../../package';
import { tasksIn } from '../../reports/feedback';

const [BLACK, WHITE, GREEN, YELLOW, RED] = ['0,0,0', '255,255,255', '34,197,94', '255,230,0', '225,29,29'];

describe('the viewer, in a browser', () => {
  let browser: Browser;
  let page: Page;
  let stop: () => void;
  let errors: Error[];
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());
  afterEach(async () => {
    if (!page || page.isClosed()) return;
    await page.close();
    stop();
    expect(errors).to.deep.equal([]);
  });

  async function view(files: Tree, ...args: string[]) {
    const folder = folderOf(files);
    const server = await serve(BIN, 'view', folder, ...args);
    [stop, page, errors] = [server.stop, await browser.newPage(), []];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(server.url);
    await page.locator('#pointed', { hasText: /Point at a cell/ }).waitFor({ state: 'attached' });
    return folder;
  }

  const shows = (id: string, text: RegExp | number | string) =>
    page
      .locator(`#${id}`)
      .filter({ hasText: text instanceof RegExp ? text : new RegExp(`^${text}$`) })
      .waitFor({ timeout: 40_000 });

  async function press(keys: string) {
    for (const key of keys) await page.keyboard.press(key);
  }

  /** The middle of a cell, as a share of the board's width and height. */
  async function middleOf(row: number, col: number) {
    const [rows, cols] = (await page.innerText('#size')).split(' × ').map(Number);
    return [(col + 0.5) / cols, (row + 0.5) / rows];
  }

  async function pointAt(row: number, col: number) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const [[x, y], box] = [await middleOf(row, col), (await page.locator('#board').boundingBox()) as DOMRect];
    await page.mouse.move(box.x + x * box.width, box.y + y * box.height);
  }

  async function click(row: number, col: number) {
    await pointAt(row, col);
    await page.mouse.down();
    await page.mouse.up();
  }

  async function colourOf(row: number, col: number) {
    return page.evaluate(
      async ([x, y]) => {
        await new Promise(requestAnimationFrame);
        const canvas = document.getElementById('board') as HTMLCanvasElement;
        return canvas
          .getContext('2d')
          ?.getImageData(x * canvas.width, y * canvas.height, 1, 1)
          .data.slice(0, 3)
          .join();
      },
      await middleOf(row, col),
    );
  }

  for (const [name, files, alive, dead] of [
    ['life-board', BOARD, BLACK, WHITE],
    ['life-grid', GRID, GREEN, BLACK],
  ] as const) {
    it(`${name}: clicks, steps, steps back and resets`, async () => {
      await view(files, '4', '6');
      for (const col of [1, 2, 3]) await click(1, col);
      await shows('population', 3);
      await page.getByRole('button', { name: 'Step' }).click();
      await shows('generation', 1);
      expect([await colourOf(0, 2), await colourOf(1, 1)]).to.deep.equal([alive, dead]);
      await press('ggb');
      await shows('generation', 2);
      await press('z');
      await shows('generation', 0);
      expect([await colourOf(0, 2), await colourOf(1, 1)]).to.deep.equal([dead, alive]);
      await pointAt(0, 5);
      await shows('pointed', /row 0, column 5 is dead. It has 3 neighbours/);
    });

    it(`${name}: runs the five samples as they are described`, async () => {
      await view(files);
      await page.locator('#speed').fill('7');
      const stories = [
        [20, 8, 0],
        [36, 30, 41],
        [40, 47, 36],
        [34, 26, 24],
        [5, 286, 23],
      ];
      for (const [index, [first, generation, last]] of stories.entries()) {
        await press(String(index + 1));
        await shows('population', first);
        await shows('generation', 0);
        await shows('caption', new RegExp(String(generation)));
        await page.fill('#stop-at', String(generation));
        await page.click('#play');
        await shows('generation', generation);
        await shows('play-label', 'Play');
        expect(await page.innerText('#population')).to.equal(String(last));
      }
    });
  }

  it('works by keyboard alone, and follows the window', async () => {
    await view(BOARD);
    await press('s');
    await shows('size', '10 × 10');
    for (const key of ['Tab', 'ArrowDown', 'ArrowRight', 'Space']) await page.keyboard.press(key);
    await shows('pointed', /row 1, column 1 is alive. It has 8 neighbours/);
    await page.setViewportSize({ width: 360, height: 700 });
    await page.waitForFunction(() => (document.getElementById('board') as HTMLElement).offsetWidth < 360);
    await press('lr');
    await shows('size', '40 × 40');
    await shows('population', /^[4-7]\d\d$/);
  });

  it('draws a half-finished grid, yellow where it runs off an array and red where nothing was set', async () => {
    const unfinished = edited(
      { ...GRID_TEMPLATE, 'LifeCell.ts': GRID['LifeCell.ts'] },
      ['// Your private fields go here.', 'private cells: Cell[][] = [];'],
      ['// When you are ready to fill the grid, add: ', ''],
      [
        "throw new Error('Not implemented');",
        'for (let r = 1; r < rows; r++) this.cells.push(new Array(cols).fill(new LifeCell(), 1));',
      ],
      ["throw new Error('Not implemented');", 'return this.cells[row][col];'],
    );
    await view(unfinished, '3', '3');
    await page.locator('#legend').waitFor();
    expect([await colourOf(0, 0), await colourOf(0, 1), await colourOf(2, 1)]).to.deep.equal([
      RED,
      BLACK,
      YELLOW,
    ]);
    await pointAt(2, 1);
    await shows('pointed', /ran off an array.*index 2.*LifeGrid\.ts:15 +return this\.cells\[row\]\[col\];/s);
    await pointAt(0, 0);
    await shows('pointed', /never set.*LifeGrid\.ts:14/s);
    await press('g');
    await shows('fault', /not written yet.*LifeGrid\.ts:19/s);
  });

  it('stops an endless loop, names its line, and goes on working', async () => {
    await view(
      edited(BOARD, [
        'nextGeneration(): void {',
        'nextGeneration(): void {\nwhile (this.cells.length > 0) {}',
      ]),
    );
    await press('gggg');
    await page.locator('#busy').waitFor();
    await shows('fault', /far too long.*LifeBoard\.ts:19 +while/s);
    await click(0, 0);
    await shows('population', 1);
  });

  it('keeps the page and the network from the code', async () => {
    const look =
      "console.log(['fetch', 'postMessage', 'importScripts', 'indexedDB', 'WebSocket', 'navigator', 'self', 'Map'].filter((name) => name in globalThis));";
    await view({ ...BOARD, 'Cell.ts': `${look}\nconsole.log('<b>text</b>');\n${BOARD['Cell.ts']}` });
    await shows('printed', /^\[ "Map" \]\s<b>text<\/b>\s$/);
  });

  it('reloads on a save, keeps the board, and shows a compile error', async () => {
    const folder = await view(BOARD);
    await press('1g');
    await shows('population', 13);
    writeFileSync(join(folder, 'Cell.ts'), 'export class Cell { size: number = ""; }');
    await shows('problems', /does not compile.*Cell\.ts:1/s);
    await shows('fault', /is not a function/);
    writeFileSync(
      join(folder, 'Cell.ts'),
      edited(BOARD, ['count === 2 || count === 3 : count === 3', 'count >= 0 : false'])['Cell.ts'],
    );
    await page.locator('#problems').waitFor({ state: 'hidden' });
    await shows('population', 13);
    await press('cg');
    await shows('comparison', /This step is wrong/);
    expect(await page.innerText('dl')).to.match(/Generation\s2\sPopulation\s13/);
  });

  it('opens a failure, and pauses at the first difference', async () => {
    await view(HIGHLIFE_BOARD, '--failure', 'birth-rule');
    await shows('verdict', /6 live neighbours/);
    await press('dp');
    await shows('comparison', /wrong in 1 cell/);
    await shows('play-label', 'Play');
    expect(await page.innerText('#generation')).to.equal('1');
  });

  const faulty = examplesIn().filter(
    ({ label }) =>
      label.kind === 'behaviour' &&
      label.fail.length > 0 &&
      !/not-impl|never-fin/.test(label.diagnoses.join()),
  );
  const oneOfEachKind = new Map(faulty.map((each) => [each.label.diagnoses[0] ?? each.label.fail[0], each]));
  for (const { assignment, name, folder } of [...oneOfEachKind.values()].filter(
    (_, index) => index % 2 === 0,
  )) {
    it(`replays ${assignment}/${name} up to the difference, if its feedback says that it can`, async function () {
      const [{ criterion }] = tasksIn(await gradeOf(folder));
      if (!criterion.evidence?.canReplay) return this.skip();
      const files = Object.fromEntries(readdirSync(folder).map((file) => [file, textOf(folder, file)]));
      await view(files, '--failure', criterion.id);
      await page.locator('#calls li.made').waitFor();
      await page.locator('#speed').fill('7');
      if ((await page.locator('#calls li').count()) > 1) await press('p');
      await shows('comparison', /is wrong in|does not finish|wrong number of rows/);
    });
  }

  it('judges the criterion again after each save, and says what check would', async () => {
    const files = Object.fromEntries(
      ['Cell.ts', 'LifeBoard.ts'].map((name) => [
        name,
        textOf(PACKAGE_ROOT, 'reference/examples/life-board/reads-past-right-edge', name),
      ]),
    );
    const folder = await view(files, '--failure', 'edge-neighbours');
    await page.setViewportSize({ width: 680, height: 700 });
    await shows('verdict', /neighbour that is not there/);
    for (const id of ['#verdict', '#comparison']) {
      expect((await page.locator(id).boundingBox())?.y, id).to.be.below(400);
    }
    const save = (bound: string) =>
      writeFileSync(join(folder, 'LifeBoard.ts'), edited(files, ['nc <= w', bound])['LifeBoard.ts']);
    save('nc < w - 1');
    await page.locator('#verdict.fail').filter({ hasNotText: 'neighbour that is not there' }).waitFor();
    expect(await page.innerText('#verdict')).to.include(
      criterionIn(await gradeOf(folder), 'edge-neighbours').message,
    );
    save('nc < w +');
    await shows('problems', /does not compile/);
    save('nc < w');
    await shows('verdict', /^"[^"]+" passes now\. Your score is 100 of 100\.$/);
    expect(await page.innerText('main')).not.to.include('neighbour that is not there');
  });

  it('has a way back to the replay, and keeps the generation through a reload', async () => {
    await view(HIGHLIFE_BOARD, '--failure', 'birth-rule');
    await press('1gg');
    await shows('generation', 2);
    await page.reload();
    await shows('generation', 2);
    await press('z');
    await shows('population', 20);
    await press('fp');
    await shows('comparison', /wrong in 1 cell/);
    await page.reload();
    await shows('comparison', /wrong in 1 cell/);
  });

  it('compares a step with the board on show, whatever toggleState has made of a click', async () => {
    await view(edited(BOARD, ['this.cells[r][c];', 'this.cells[c][r];']), '5', '5');
    for (const col of [1, 2, 3]) await click(1, col);
    await press('cg');
    await shows('comparison', 'This step is right.');
  });

  it('does not call a step right over cells that cannot be read', async () => {
    await view(
      {
        ...GRID,
        'LifeGrid.ts': GRID['LifeGrid.ts']
          .replace(/cellAt\(row: number.*\{/, '$& if (this.isBuilt && row > 1) throw new Error("no");')
          .replace(/(constructor[^]*?)\n {2}\}/, 'private isBuilt = false;\n$1\nthis.isBuilt = true; }'),
      },
      '4',
      '4',
    );
    await press('cg');
    await shows('comparison', /^12 cells could not be compared/);
  });

  it('shows the true neighbours of a linked list, and of slots that hold the cell itself', async () => {
    const list = BOARD['Cell.ts']
      .replace(
        /private (readonly )?neighbours.*/,
        'private first: any = null;\nprivate get neighbours(): Cell[] { const all = []; for (let at = this.first; at; at = at.next) all.push(at.cell); return all; }',
      )
      .replace(/this\.neighbours\.push\((\w+)\)/, 'this.first = { cell: $1, next: this.first }');
    expect(list).to.include('next: this.first');
    const folder = await view({ ...BOARD, 'Cell.ts': list }, '3', '3');
    await pointAt(1, 1);
    await shows('pointed', /It has 8 neighbours\.$/);
    cpSync(
      join(PACKAGE_ROOT, 'reference/examples/life-board/right-counted-slots-prefilled-with-self'),
      folder,
      { recursive: true },
    );
    await pointAt(0, 0);
    await shows('pointed', /It has 3 neighbours\. It also holds itself, in 5 places/);
  });

  it('stops a stuck step on a save, however large the board', async () => {
    const folder = await view(
      edited(BOARD, [
        'nextGeneration(): void {',
        'nextGeneration(): void {\nwhile (this.cells.length > 0) {}',
      ]),
    );
    await press('6');
    await shows('population', 5);
    await press('g');
    await page.locator('#busy').waitFor();
    await page.evaluate(() =>
      new MutationObserver(() => (document.title += document.getElementById('fault')?.textContent)).observe(
        document.getElementById('fault') as Node,
        { childList: true },
      ),
    );
    writeFileSync(join(folder, 'LifeBoard.ts'), BOARD['LifeBoard.ts']);
    await page.locator('#busy').waitFor({ state: 'hidden' });
    await press('g');
    await shows('population', 6);
    expect(await page.title()).not.to.include('far too long');
  });

  it('gives no sample a name that another rule makes untrue', async () => {
    await view(HIGHLIFE_BOARD, '--rubric', fileOf('rubric.yaml', 'rule: B36/S23'));
    await press('1');
    await shows('caption', /^Sample 1: It begins with 20 live cells/);
    expect(await page.innerText('body')).not.to.include('Dies in 8');
  });

  it('opens one student of a graded class', async () => {
    const course = folderOf(under('class/ann/', HIGHLIFE_BOARD));
    shell(`node "${BIN}" grade class`, course);
    const server = await serve(
      BIN,
      'view',
      '--student',
      'ann',
      '--out',
      join(course, 'grades'),
      '--failure',
      'birth-rule',
    );
    [stop, page, errors] = [server.stop, await browser.newPage(), []];
    await page.goto(server.url);
    await shows('verdict', /6 live neighbours/);
  });

  it('works in eight tabs, and keeps a drawing through a faulty getState and a reload', async () => {
    const folder = await view(edited(BOARD, ['= cell.isAlive())', '= false && cell.isAlive())']));
    const context = await browser.newContext();
    for (let tab = 0; tab < 8; tab++) {
      const other = await context.newPage();
      await other.goto(page.url());
      await other.getByText('Point at a cell').waitFor();
    }
    await context.close();
    for (const col of [1, 2]) await click(1, col);
    writeFileSync(join(folder, 'LifeBoard.ts'), BOARD['LifeBoard.ts']);
    await shows('population', 2);
    await page.reload();
    await shows('population', 2);
  });

  it('shows the error in place of a board that cannot be made, and moves no button', async () => {
    const folder = await view(BOARD, '--pattern', fileOf('blinker.rle', 'x = 3, y = 1, rule = Life\n3o!'));
    await page.setViewportSize({ width: 700, height: 800 });
    await page.getByRole('button', { name: 'Give it more room' }).click();
    await shows('size', '21 × 23');
    const before = await page.locator('#step').boundingBox();
    writeFileSync(join(folder, 'LifeBoard.ts'), BOARD_TEMPLATE['LifeBoard.ts']);
    await shows('fault', /not written yet/);
    expect([
      await page.locator('#board').isVisible(),
      await page.locator('#step').boundingBox(),
    ]).to.deep.equal([false, before]);
  });

  it('opens a dropped pattern, and says what is wrong with a damaged one', async () => {
    await view(BOARD);
    const drop = (text: string) =>
      page.evaluate((content) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([content], 'dropped.rle'));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      }, text);
    await drop('x = 4, y = 3\nbo$2\nbo$3o!');
    await shows('size', '3 × 4');
    await shows('population', 5);
    await drop('x = 4, y = 3\nbo$?');
    await shows('refusal', /dropped\.rle.*line 2/);
  });

  it('runs the R-pentomino to generation 1103, where it has 116 cells', async () => {
    await view(BOARD);
    await press('6');
    await page.locator('#speed').fill('7');
    await page.click('#play');
    await page.waitForFunction(() => document.getElementById('generation')?.textContent === '1103', null, {
      timeout: 500_000,
      polling: 500,
    });
    expect(await page.innerText('#population')).to.equal('116');
  });
});
