import { launchBrowser, serve } from '../testing/browser';
import type { Figure } from './figures';

const SECONDS = 5;
const TARGET = 60;

/** Plays a random board at the fastest setting, in headless Chromium. */
export async function viewerFigure(bin: string, submission: string): Promise<Figure> {
  const browser = await launchBrowser();
  const { url, stop } = await serve(bin, 'view', submission, '100', '100');
  try {
    const page = await browser.newPage();
    await page.goto(url);
    await page.getByText('Point at a cell').waitFor();
    await page.locator('#speed').fill('7');
    await page.click('#random');
    const started = performance.now();
    await page.click('#play');
    await page.waitForTimeout(SECONDS * 1000);
    const rate = (Number(await page.innerText('#generation')) * 1000) / (performance.now() - started);
    return {
      name: 'Generations a second in the viewer, 100 by 100',
      value: rate.toFixed(0),
      target: `${TARGET} or more`,
      isMet: rate >= TARGET,
    };
  } finally {
    await stop();
    await browser.close();
  }
}
