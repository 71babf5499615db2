import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { expect } from 'chai';
import { BOARD, fileOf, folderOf, HIGHLIFE_BOARD } from '../../dev/testing/files';
import { lifegrade } from '../../dev/testing/grading';

/** Serves the viewer while a test uses it. */
async function viewing(args: string[], use: (port: number) => Promise<void>) {
  let used: Promise<void> | undefined;
  const outcome = await lifegrade(['view', '--no-open', '--port', '0', ...args], {
    onOutput(all, interrupt) {
      const port = /127\.0\.0\.1:(\d+)/.exec(all)?.[1];
      if (port) used ??= use(Number(port)).finally(interrupt);
    },
  });
  await (used ?? Promise.reject(new Error(outcome.stderr)));
  return outcome;
}

const request = async (port: number, path: string, headers = {}) =>
  (await once(get({ host: '127.0.0.1', port, path, headers }), 'response'))[0];
const setupOf = async (port: number) => JSON.parse(await text(await request(port, '/setup')));
const opening = async (port: number) => (await setupOf(port)).opening;

describe('lifegrade view', () => {
  const right = folderOf({ ...BOARD, 'secret.txt': 'secret' });

  it('serves its own assets, to its own host name alone', () =>
    viewing([right], async (port) => {
      const status = async (path: string, headers = {}) =>
        (await request(port, path, headers)).resume().statusCode;
      for (const path of ['/', '/viewer.css', '/viewer.js', '/worker.js']) {
        expect(await status(path), path).to.equal(200);
      }
      for (const path of ['/secret.txt', '/Cell.ts', '/../package.json', '//']) {
        expect(await status(path), path).to.equal(404);
      }
      expect(await status('/', { host: `rebound.example:${port}` })).to.equal(403);
      expect((await request(port, '/worker.js')).resume().headers['content-security-policy']).to.equal(
        "default-src 'none'",
      );
      expect(JSON.parse(await text(await request(port, '/line?loop=0')))).to.include({
        file: 'LifeBoard.ts',
      });
    }));

  it('moves to a free port when its own is busy', async () => {
    const squatter = createServer().listen(0, '127.0.0.1');
    await once(squatter, 'listening');
    const { port: busy } = squatter.address() as { port: number };
    const { stderr } = await viewing([right, '2', '3', '--port', String(busy)], async (port) => {
      expect((await opening(port)).board).to.deep.equal(['...', '...']);
    }).finally(() => squatter.close());
    expect(stderr).to.include(`Port ${busy} is busy`);
  });

  it('tells the page of a save, with its compile errors', () => {
    const folder = folderOf(BOARD);
    return viewing([folder], async (port) => {
      const news = async () => text(await request(port, '/news'));
      const earlier = await news();
      expect((await setupOf(port)).problems).to.deep.equal([]);
      writeFileSync(join(folder, 'Cell.ts'), `const n: number = '';\n${BOARD['Cell.ts']}`);
      while ((await news()) === earlier) await setTimeout(20);
      expect((await setupOf(port)).problems[0].source).to.include({ file: 'Cell.ts', line: 1 });
    });
  });

  it('opens a pattern in the middle of a board, and the board of a failure', async () => {
    await viewing([right, '3', '4', '--pattern', fileOf('a.rle', '2o!')], async (port) => {
      expect((await opening(port)).board).to.deep.equal(['....', '.OO.', '....']);
    });
    await viewing([folderOf(HIGHLIFE_BOARD), '--failure', 'birth-rule'], async (port) => {
      expect((await opening(port)).board.join('')).to.match(/^(?=.{9}$)(\.*O){6}\.*$/);
    });
  });

  const wrongCalls: [string[], string][] = [
    [[right, '0', '5'], 'two whole numbers from 1 to 1000'],
    [[right, '5'], 'two whole numbers'],
    [[right, '--pattern', fileOf('a.rle', 'x = 1, y = 1, rule = B36/S23\no!')], 'for the rule "B36/S23"'],
    [[right, '1', '1', '--pattern', fileOf('a.rle', '2o!')], 'does not fit'],
    [[right, '--failure', 'compiles'], 'compiles passes'],
  ];
  for (const [args, message] of wrongCalls) {
    it(`exits 2 and says ${message}`, async () => {
      const { code, stderr } = await lifegrade(['view', ...args]);
      expect(stderr).to.include(message);
      expect(code).to.equal(2);
    });
  }
});
