import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { launchBrowser } from '../../testing/browser';
import { BOARD, BOARD_TEMPLATE, folderOf, HIGHLIFE_BOARD, under } from '../../testing/files';
import { BIN, shell } from '../../testing/processes';

describe('the pages of a graded class, in a browser', () => {
  it('load nothing else, sort by score, and link to feedback with drawn boards', async () => {
    const folder = folderOf({
      ...under('class/a/', BOARD),
      ...under('class/b #1/', HIGHLIFE_BOARD),
      ...under('class/c/', BOARD_TEMPLATE),
    });
    shell(`node "${BIN}" grade class`, folder);
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      const requests: string[] = [];
      page.on('request', (request) => requests.push(request.url()));
      await page.goto(pathToFileURL(join(folder, 'grades', 'index.html')).href);
      await page.getByRole('button', { name: 'Score' }).click();
      expect(await page.locator('#students td.number').allInnerTexts()).to.deep.equal(['8', '84', '100']);
      await page.getByRole('link', { name: 'b #1' }).click();
      expect(await page.locator('figcaption').allInnerTexts()).to.deep.equal(['start', 'expected', 'yours']);
      expect(requests).to.have.lengthOf(2);
    } finally {
      await browser.close();
    }
  });
});
