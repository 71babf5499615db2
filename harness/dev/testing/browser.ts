import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['google-chrome', 'chromium', 'chromium-browser'];

export function launchBrowser(): Promise<Browser> {
  const onPath = NAMES.flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.LIFEGRADE_BROWSER ?? onPath.find(existsSync);
  if (!executablePath) {
    throw new Error('These tests need Chromium: put it on PATH, or set LIFEGRADE_BROWSER to its file.');
  }
  return chromium.launch({ executablePath });
}

/** Starts a viewer in a process of its own. */
export async function serveViewer(bin: string, ...args: string[]) {
  const server = spawn(process.execPath, [bin, 'view', ...args, '--no-open', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [line] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  return { url: String(line).trim().split(' ').at(-1) as string, stop: () => server.kill() };
}
