import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { toolPath } from './tools';

export interface CoverageReport {
  readonly spec: string;
  readonly own: string;
  readonly ownTestsPass: boolean;
}

/**
 * Runs the student's own tests under nyc, and writes `coverage/`: both kinds of coverage together at the top,
 * and each by itself in `spec/` and `own/`. The two tables that it gives are nyc's.
 */
export function reportCoverage(
  project: string,
  specCounts: string,
  paths: readonly string[],
): CoverageReport {
  const counts = (name: string): string => resolve(project, '.nyc_output', name);
  const nyc = (name: string, ...args: string[]): { text: string; ok: boolean } => {
    const settings = [
      '--cwd',
      resolve(project),
      '--temp-dir',
      counts(name),
      '--no-check-coverage',
      ...paths.flatMap((path) => ['--include', path]),
    ];
    const [command, rest] = args[0] === 'report' ? [['report'], args.slice(1)] : [[], args];
    const options = {
      cwd: project,
      encoding: 'utf8',
      env: { ...process.env, FORCE_COLOR: '0' },
      timeout: 120_000,
    } as const;
    const { stdout, status } = spawnSync(
      process.execPath,
      [toolPath(project, 'nyc/bin/nyc.js'), ...command, ...settings, ...rest],
      options,
    );
    return { text: stdout, ok: status === 0 };
  };
  const report = (name: string, folder: string, ...reporters: string[]): string => {
    const { text, ok } = nyc(
      name,
      'report',
      '--report-dir',
      resolve(project, 'coverage', folder),
      ...reporters.map((each) => `--reporter=${each}`),
    );
    if (!ok) throw new Error('nyc could not write its report');
    return text;
  };

  for (const folder of ['.nyc_output', 'coverage'])
    rmSync(join(project, folder), { recursive: true, force: true });
  mkdirSync(counts('spec'), { recursive: true });
  writeFileSync(join(counts('spec'), 'spec.json'), specCounts);
  const mocha = [
    toolPath(project, 'mocha/bin/mocha.js'),
    '--no-config',
    '--require',
    'ts-node/register',
    '--exit',
    'test/**/*.test.ts',
  ];
  const ownTestsPass = nyc('own', '--silent', '--all', '--no-cache', process.execPath, ...mocha).ok;
  for (const name of ['spec', 'own']) cpSync(counts(name), counts('both'), { recursive: true });
  report('both', '.', 'html', 'lcovonly');
  return {
    spec: report('spec', 'spec', 'text', 'html', 'lcovonly'),
    own: report('own', 'own', 'text', 'html', 'lcovonly'),
    ownTestsPass,
  };
}
