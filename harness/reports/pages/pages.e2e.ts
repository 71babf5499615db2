import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import type { Browser, Page } from 'playwright-core';
import { launchBrowser } from '../../dev/testing/browser';
import {
  BOARD,
  BOARD_TEMPLATE,
  edited,
  folderOf,
  HIGHLIFE_BOARD,
  onTorus,
  under,
} from '../../dev/testing/files';
import { BIN, shell } from '../../dev/testing/processes';
import { DIAGNOSES } from '../../life/built-in';

describe('the pages of a graded class, in a browser', () => {
  const longLine = `// ${'a long comment, '.repeat(20)}\nexport class Cell`;
  const folder = folderOf({
    ...under('class/Monday/ada/', BOARD),
    ...under('class/Monday/bo #1/', edited(HIGHLIFE_BOARD, ['export class Cell', longLine])),
    ...under('class/Friday/Łukasz/', BOARD_TEMPLATE),
    ...under('class/Friday/zoë/', onTorus(HIGHLIFE_BOARD)),
  });
  let browser: Browser;
  let page: Page;
  let requests: string[];
  const shown = () => page.locator('#students tbody tr:visible td:first-child').allInnerTexts();
  const open = (name: string) => page.locator('#students').getByRole('link', { name }).click();

  before(async () => {
    shell(`node "${BIN}" grade class`, folder);
    browser = await launchBrowser();
  });
  after(() => browser.close());
  beforeEach(async () => {
    [page, requests] = [await browser.newPage(), []];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(join(folder, 'grades', 'index.html')).href);
  });

  it('load nothing else, link to feedback with drawn boards, and keep their order through Back', async () => {
    await page.getByRole('button', { name: 'Score' }).click();
    await open('bo #1');
    expect(await page.locator('figcaption').allInnerTexts()).to.deep.equal(['start', 'expected', 'yours']);
    expect(requests).to.have.lengthOf(2);
    await page.goBack();
    expect(await shown()).to.deep.equal(['Łukasz', 'zoë', 'bo #1', 'ada']);
  });

  it('filter by name, section and mistake', async () => {
    await page.getByLabel('Filter by name').fill('ZOE');
    expect(await shown()).to.deep.equal(['zoë']);
    await page.getByLabel('Filter by name').fill('lukasz');
    expect(await shown()).to.deep.equal(['Łukasz']);
    await page.getByLabel('Filter by name').fill('wrong');
    expect(await shown()).to.deep.equal([]);
    await page.getByLabel('Filter by name').fill('');
    await page.getByLabel('Filter by section').selectOption('Monday');
    expect(await shown()).to.deep.equal(['ada', 'bo #1']);
    await page
      .getByLabel('Filter by mistake')
      .selectOption(`${DIAGNOSES['wrong-rule']}: a dead cell is born with 3 or 6`);
    expect(await shown()).to.deep.equal(['bo #1']);
  });

  it('show each mistake for the lecture by itself, with links to its students', async () => {
    const card = (code) => page.locator('section.card', { hasText: DIAGNOSES[code] });
    expect(await card('wrong-rule').getByRole('link').allInnerTexts()).to.deep.equal([
      'bo #1',
      'bo #1',
      'zoë',
    ]);
    expect(await card('wrong-rule').locator('figcaption').allInnerTexts()).to.deep.equal([
      'start',
      'expected',
      'theirs',
    ]);
    expect(await card('wraps-around').innerText()).to.include('no example shows this one alone');
  });

  it('fit a phone, and in print cut no line', async () => {
    const overflows = (selector: string) =>
      page
        .locator(selector)
        .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth + 1).length);
    await page.setViewportSize({ width: 320, height: 700 });
    expect(await overflows('html')).to.equal(0);
    await open('bo #1');
    expect(await overflows('html')).to.equal(0);
    await page.setViewportSize({ width: 720, height: 1000 });
    await page.emulateMedia({ media: 'print' });
    expect(await overflows('pre, div, section')).to.equal(0);
    expect(await page.innerText('main')).to.include('expect(');
  });
});
