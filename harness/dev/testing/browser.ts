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

/**
 * Starts `view` or `mark` in a process of its own, on a free port unless the arguments name one.
 * @param bin The command's script, or a whole command line that runs it.
 */
export async function serve(bin: string | string[], command: string, ...args: string[]) {
  const [program, ...before] = typeof bin === 'string' ? [process.execPath, bin] : bin;
  const server = spawn(program, [...before, command, '--no-open', '--port', '0', ...args], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const ended = once(server, 'exit');
  const [line] = await Promise.race([once(server.stdout, 'data'), ended]);
  return {
    url: String(line).trim().split(' ').at(-1) as string,
    stop: (signal?: NodeJS.Signals) => (server.kill(signal), ended),
  };
}
