import { cpSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pMap from 'p-map';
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

/** A copy of a submission, as a project that mocha and ts-node can run. */
function projectOf(submission: string, scratch: string): string {
  const folder = mkdtempSync(join(scratch, 'baseline-'));
  cpSync(submission, folder, { recursive: true });
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(TSCONFIG));
  writeFileSync(join(folder, 'package.json'), '{ "type": "commonjs" }');
  return folder;
}

/** Runs `properties.ts` on a Life submission, in a process of its own. */
export function baselineRun(submission: string, scratch: string): Promise<Cost> {
  const folder = projectOf(submission, scratch);
  const properties = readFileSync(join(__dirname, 'properties.ts'), 'utf8');
  writeFileSync(join(folder, 'properties.ts'), properties.replace(/'[./]+reference\/life-board/, "'."));
  return costOfNode([...MOCHA, 'properties.ts'], folder);
}

/** Runs an assignment's own tests on a submission, likewise. */
export function ownTestsRun(
  submission: string,
  checks: string,
  starter: string,
  scratch: string,
): Promise<Cost> {
  const folder = projectOf(submission, scratch);
  cpSync(checks, join(folder, 'checks'), { recursive: true });
  cpSync(starter, folder, { recursive: true, force: false });
  return costOfNode([...MOCHA, 'checks/*.test.ts'], folder);
}

/** Submissions a second. Each is a process of its own, so the rate does not depend on how many there are. */
export async function baselineRate(
  submissions: readonly string[],
  workers: number,
  run: (submission: string) => Promise<Cost>,
): Promise<number> {
  return submissions.length / (await secondsFor(() => pMap(submissions, run, { concurrency: workers })));
}
