// How long a student waits.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MANIFEST, PACKAGE_ROOT } from '../../package';
import { baselineRun } from './baseline/run';
import { costOfNode, median, secondsFor } from './cost';
import { type Figure, memory, ratio } from './figures';

export const LIFEGRADE = join(PACKAGE_ROOT, MANIFEST.bin.lifegrade);
export const REFERENCE = join(PACKAGE_ROOT, 'reference', 'life-board');

export async function checkFigures(scratch: string): Promise<Figure[]> {
  const command = [LIFEGRADE, 'check', REFERENCE];
  const { megabytes } = await costOfNode(command, undefined, 50);
  const check = await median(() => costOfNode(command));
  const { seconds: baseline } = await median(() => baselineRun(REFERENCE, scratch));
  const watch = await watchSeconds(join(scratch, 'watched'));
  const usual = await median(() => costOfNode([LIFEGRADE, 'check', lengthened(scratch, 1)]));
  const long = await median(() => costOfNode([LIFEGRADE, 'check', lengthened(scratch, 10)]));
  return [
    ratio('One check, whole process, against one baseline run', check.seconds, baseline, 's', {
      atMost: 0.5,
    }),
    ratio('A check in watch mode, against one baseline run', watch, baseline, 's', { atMost: 0.15 }),
    ratio(
      'One check of faulty work that is ten times as long, against the usual length',
      long.seconds,
      usual.seconds,
      's',
      { atMost: 10 },
    ),
    memory('Peak memory of one check', megabytes, 500),
  ];
}

/** The reference with a wrong rule, and with its classes repeated under other names until it is so many times as long. */
function lengthened(scratch: string, times: number): string {
  const folder = join(scratch, `length-${times}`);
  cpSync(REFERENCE, folder, { recursive: true });
  for (const name of ['Cell', 'LifeBoard']) {
    const text = readFileSync(join(REFERENCE, `${name}.ts`), 'utf8').replace(
      ': count === 3;',
      ': count === 4;',
    );
    const copies = Array.from({ length: times - 1 }, (_, copy) =>
      text
        .replace(/^import .*/gm, '')
        .replaceAll(name, name + copy)
        .replace(/\bfunction (\w+)/g, `function $1${copy}`),
    );
    writeFileSync(join(folder, `${name}.ts`), [text, ...copies].join(''));
  }
  return folder;
}

/** The time from saving a file to the end of its report, in watch mode. */
async function watchSeconds(folder: string): Promise<number> {
  cpSync(REFERENCE, folder, { recursive: true });
  const child = spawn(process.execPath, [LIFEGRADE, 'check', folder, '--watch']);
  await once(child.stderr, 'data');
  const save = (): Promise<unknown> => {
    appendFileSync(join(folder, 'Cell.ts'), `void ${performance.now()};\n`);
    return once(child.stderr, 'data');
  };
  const { seconds } = await median(async () => {
    // Nobody saves twice in a second, and the engine uses the pause to finish optimising.
    await sleep(1000);
    return { seconds: await secondsFor(save) };
  });
  child.kill();
  return seconds;
}
