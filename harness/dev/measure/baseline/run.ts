import { cpSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../../package';
import { type Cost, costOfNode, secondsFor } from '../cost';

const MOCHA = [require.resolve('mocha/bin/mocha.js'), '--no-config', '--require', 'ts-node/register'];
const TSCONFIG = {
  compilerOptions: {
    strict: true,
    target: 'es2022',
    module: 'nodenext',
    types: ['mocha', 'node'],
    skipLibCheck: true,
  },
  'ts-node': { experimentalResolver: true },
};

/** Runs `properties.ts` on a copy of a submission, in a process of its own. */
export function baselineRun(submission: string, scratch: string): Promise<Cost> {
  const folder = mkdtempSync(join(scratch, 'baseline-'));
  const properties = readFileSync(join(__dirname, 'properties.ts'), 'utf8');
  cpSync(submission, folder, { recursive: true });
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  writeFileSync(join(folder, 'properties.ts'), properties.replace(/'[./]+reference\/life-board/, "'."));
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(TSCONFIG));
  writeFileSync(join(folder, 'package.json'), '{ "type": "commonjs" }');
  return costOfNode([...MOCHA, 'properties.ts'], folder);
}

/** Submissions a second. Each is a process of its own, so the rate does not depend on how many there are. */
export async function baselineRate(
  submissions: readonly string[],
  workers: number,
  scratch: string,
): Promise<number> {
  const waiting = submissions.values();
  const work = async (): Promise<void> => {
    for (const submission of waiting) await baselineRun(submission, scratch);
  };
  return submissions.length / (await secondsFor(() => Promise.all(Array.from({ length: workers }, work))));
}
