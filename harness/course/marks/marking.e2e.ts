import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect } from 'chai';
import type { Browser, Page } from 'playwright-core';
import { launchBrowser, serve } from '../../dev/testing/browser';
import { folderOf, textOf } from '../../dev/testing/files';
import { repositoryAt } from '../../dev/testing/git';
import { BIN, shell } from '../../dev/testing/processes';
import { filesIn } from '../../files/own-files';
import { PACKAGE_ROOT } from '../../package';

const BANK = join(PACKAGE_ROOT, 'reference', 'assignments', 'bank');
const NAMES = ['Ada Sample', 'Ben Example', 'Cleo Madeup', 'Dev Placeholder'];

describe('marking a class of repositories, in a browser', () => {
  const graded = folderOf();
  let browser: Browser;
  let [course, page, server]: [string, Page, Awaited<ReturnType<typeof serve>>] = [] as never;

  before(async () => {
    cpSync(BANK, join(graded, 'bank'), { recursive: true });
    writeFileSync(
      join(graded, 'bank/rubric.yaml'),
      `${textOf(BANK, 'rubric.yaml')}due: 2020-11-03 20:00\ntimezone: UTC\nlate: { per-day: 10, most-days: 3 }\n`,
    );
    for (const name of NAMES) {
      const { commit, write } = repositoryAt(join(graded, 'clones', name));
      const files = Object.fromEntries(filesIn(join(BANK, 'class', name)));
      commit(files, '11-03 19:00');
      if (name === 'Ben Example') {
        write({
          'src/transfer.ts': `${files['src/transfer.ts']}// <img src=x onerror="document.title='ran'">\n`,
        });
      }
    }
    shell(`node "${BIN}" grade clones --rubric bank/rubric.yaml --gradebook bank/gradebook.csv`, graded);
    browser = await launchBrowser();
  });
  after(() => browser.close());

  const start = (port = '0') => serve(BIN, 'mark', '--out', join(course, 'grades'), '--port', port);
  const shows = (id: string, text: RegExp | string, where = page) =>
    where.locator(`#${id}`).filter({ hasText: text }).waitFor();
  const marks = () => textOf(course, 'marks.csv');
  async function opened(): Promise<Page> {
    const tab = await browser.newPage();
    tab.on('request', (asked) => expect(asked.url()).to.include(server.url));
    await tab.goto(server.url);
    await shows('name', 'Ada', tab);
    return tab;
  }
  async function enter(key: string, words: string, points?: string, where = page) {
    await where.keyboard.press(key);
    if (points !== undefined) await where.getByLabel('Points').fill(points);
    await where.getByLabel('What the student reads').fill(words);
    await where.keyboard.press('Enter');
  }

  beforeEach(async () => {
    course = folderOf();
    cpSync(graded, course, { recursive: true });
    server = await start();
    page = await opened();
  });
  afterEach(async () => {
    await page.close();
    await server.stop();
  });

  it('goes from clones to a marked gradebook by keyboard, with the scores that the page showed', async () => {
    await page.click('[data-line="Account.ts:4"]');
    await enter('d', 'Say what it holds', '-2');
    await shows('score', /^\s*98\s/);
    await page.keyboard.press('n');
    await shows('concerns', /late by an unknown time/);
    expect(await page.innerText('#code .marked')).to.include('this.money - amount');
    await page.keyboard.press('1');
    await enter('o', 'Pushed the next morning', '1');
    await shows('given', 'days-late 1');
    await page.keyboard.press('a');
    await shows('name', 'Cleo');
    await page.keyboard.press('f');
    await shows('name', 'Dev');
    await page.keyboard.press('f');
    await shows('progress', '4 of 4 done');

    await page.getByRole('button', { name: 'Edit for all 2' }).click();
    await page.getByLabel('Points').fill('-3');
    await page.keyboard.press('Enter');
    await shows('reusable', 'style -3');
    const shown = await page.locator('nav li .number').allInnerTexts();
    expect(shown[0]).to.equal('97');

    shell(`node "${BIN}" grade`, course);
    expect(
      textOf(course, 'grades/gradebook.csv')
        .trim()
        .split('\n')
        .slice(2)
        .map((row) => String(Number(row.split(',').at(-1)))),
    ).to.deep.equal(shown);
    expect(shell(`node "${BIN}" check --student 1001`, course)).to.match(
      /Account\.ts:4.*\n.*-3\. Say what it holds/,
    );
  });

  it('shows one section alone', async () => {
    await page.getByLabel('Section').selectOption('Friday');
    await shows('progress', '0 of 2 done');
    await shows('name', 'Cleo');
  });

  it('keeps what was saved when the server is killed, and keeps the text of a save that fails', async () => {
    await enter('c', 'First');
    await shows('status', 'Saved in');
    await server.stop('SIGKILL');
    expect(marks()).to.include('First');
    await enter('c', 'Second');
    await shows('status', /Not saved/);
    expect(await page.getByLabel('What the student reads').inputValue()).to.equal('Second');
    server = await start(new URL(server.url).port);
    await page.keyboard.press('Enter');
    await shows('given', /First[^]*Second/);
  });

  it('says so when the disk takes no more, and leaves the file whole', async () => {
    await enter('c', 'First');
    await shows('status', 'Saved in');
    const before = marks();
    const { port } = new URL(server.url);
    await server.stop();
    server = await serve(
      ['sh', '-c', 'trap "" XFSZ; ulimit -f 1; exec "$0" "$@"', process.execPath, BIN],
      'mark',
      '--out',
      join(course, 'grades'),
      '--port',
      port,
    );
    await enter('c', 'long '.repeat(400));
    await shows('status', /Not saved\..*Cannot write/);
    expect(marks()).to.equal(before);
    expect(await page.getByLabel('What the student reads').inputValue()).to.have.length(2000);
  });

  it('lets neither a second tab nor an edit by hand be overwritten', async () => {
    const other = await opened();
    await other.keyboard.press('o');
    await enter('o', 'From the first tab', '7');
    await shows('given', 'style 7');
    writeFileSync(join(course, 'marks.csv'), `${marks()}1003,comment,,By hand,,,\n`);
    await other.getByLabel('Points').fill('4');
    await other.keyboard.press('Enter');
    await shows('status', /Not saved\..*already gives 7/, other);
    await enter('c', 'One more');
    await shows('given', 'One more');
    expect(marks())
      .to.match(/style,7[^]*By hand[^]*One more/)
      .and.not.include('style,4');
    await other.close();
  });

  it('names a wrong row that was typed by hand, and writes nothing until it is right', async () => {
    const text = 'student,criterion,points,reason\n1001,stile,3,x\n';
    writeFileSync(join(course, 'marks.csv'), text);
    await enter('c', 'Words');
    await shows('status', /line 2.*stile/);
    expect(marks()).to.equal(text);
  });

  it("keeps students' code and markers' words as text", async () => {
    await page.keyboard.press('j');
    await shows('code', '<img src=x');
    await enter('c', '=SUM(A1) <img src=x>');
    await shows('given', '=SUM(A1) <img src=x>');
    expect([await page.locator('img').count(), await page.title()]).to.deep.equal([0, 'Marking']);
    expect(marks()).to.include("'=SUM(A1)");
  });

  it('accepts a change only from its own page', async () => {
    const { hostname, port } = new URL(server.url);
    const status = (headers: object) =>
      new Promise((resolve) =>
        request({ hostname, port, path: '/change', method: 'POST', headers: { ...headers } }, (reply) =>
          resolve(reply.resume().statusCode),
        ).end('{}'),
      );
    expect(hostname).to.equal('127.0.0.1');
    expect([
      await status({}),
      await status({ origin: 'http://other.example' }),
      await status({ host: `other.example:${port}`, origin: `http://other.example:${port}` }),
    ]).to.deep.equal([403, 403, 403]);
    expect(await status({ origin: server.url.slice(0, -1) })).to.equal(400);
    expect(existsSync(join(course, 'marks.csv'))).to.equal(false);
  });
});
