import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { toolPath } from './tools';

export interface CoverageReport {
  readonly spec: string;
  readonly own: string;
  readonly ownTestsPass: boolean;
}

/** Whose tests reached the lines. */
type Kind = 'spec' | 'own' | 'both';

const LONGEST_RUN_MILLISECONDS = 120_000;
const MOCHA_ARGUMENTS = ['--no-config', '--require', 'ts-node/register', '--exit', 'test/**/*.test.ts'];

/**
 * Runs the student's own tests under nyc, and writes `coverage/`: both kinds of coverage together at the top,
 * and each by itself in `spec/` and `own/`. The two tables that it gives are nyc's.
 */
export function reportCoverage(
  project: string,
  specCounts: string,
  paths: readonly string[],
): CoverageReport {
  const nyc = new Nyc(resolve(project), paths);
  for (const folder of ['.nyc_output', 'coverage']) {
    rmSync(join(project, folder), { recursive: true, force: true });
  }
  mkdirSync(nyc.countsOf('spec'), { recursive: true });
  writeFileSync(join(nyc.countsOf('spec'), 'spec.json'), specCounts);
  const ownTestsPass = nyc.runOwnTests();
  for (const kind of ['spec', 'own'] as const) {
    cpSync(nyc.countsOf(kind), nyc.countsOf('both'), { recursive: true });
  }
  nyc.report('both', '.');
  return { spec: nyc.report('spec'), own: nyc.report('own'), ownTestsPass };
}

/** The project's own nyc, set to some of its files. */
class Nyc {
  constructor(
    private readonly project: string,
    private readonly paths: readonly string[],
  ) {}

  countsOf(kind: Kind): string {
    return join(this.project, '.nyc_output', kind);
  }

  runOwnTests(): boolean {
    const mocha = [process.execPath, toolPath(this.project, 'mocha/bin/mocha.js'), ...MOCHA_ARGUMENTS];
    return this.run(...this.settings('own'), '--silent', '--all', '--no-cache', ...mocha).status === 0;
  }

  /** Writes the pages and the lcov file, and gives the table. */
  report(kind: Kind, folder: string = kind): string {
    const reporters = ['text', 'html', 'lcovonly'].map((name) => `--reporter=${name}`);
    const place = ['--report-dir', join(this.project, 'coverage', folder)];
    const { status, stdout } = this.run('report', ...this.settings(kind), ...place, ...reporters);
    if (status !== 0) throw new Error('nyc could not write its report');
    return stdout;
  }

  private settings(kind: Kind): string[] {
    const files = this.paths.flatMap((path) => ['--include', path]);
    return ['--cwd', this.project, '--temp-dir', this.countsOf(kind), '--no-check-coverage', ...files];
  }

  private run(...args: string[]): SpawnSyncReturns<string> {
    return spawnSync(process.execPath, [toolPath(this.project, 'nyc/bin/nyc.js'), ...args], {
      cwd: this.project,
      encoding: 'utf8',
      env: { ...process.env, FORCE_COLOR: '0' },
      timeout: LONGEST_RUN_MILLISECONDS,
    });
  }
}
