import { lstatSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createCoverageMap, type FileCoverageData } from 'istanbul-lib-coverage';
import { createContext } from 'istanbul-lib-report';
import { createSourceMapStore } from 'istanbul-lib-source-maps';
import { create } from 'istanbul-reports';
import { filesIn } from '../files/own-files';
import type { SourceFile } from '../files/submission';
import { fileProblem, InputError } from '../input-error';
import type { Reached } from '../judge/coverage';

/**
 * Writes `coverage/`: both kinds of coverage together at the top, and each by itself in `spec/` and `own/`.
 * @returns istanbul's table for each kind.
 */
export async function reportCoverage(
  project: string,
  { spec, own }: Reached,
  files: readonly SourceFile[],
): Promise<{ spec: string; own: string }> {
  const work = mkdtempSync(join(tmpdir(), 'lifegrade-coverage-'));
  const report = async (folder: string, counts: readonly FileCoverageData[]): Promise<string> => {
    const measured = createCoverageMap();
    for (const each of counts) measured.addFileCoverage(structuredClone(each));
    const context = createContext({
      dir: join(work, 'coverage', folder),
      coverageMap: await createSourceMapStore().transformCoverage(measured),
      sourceFinder: (path) => files.find((file) => resolve(project, file.path) === path)?.text ?? '',
    });
    create('html').execute(context);
    create('lcovonly', { projectRoot: resolve(project) }).execute(context);
    create('text', { file: 'table.txt', maxCols: 100 }).execute(context);
    return readFileSync(join(context.dir, 'table.txt'), 'utf8');
  };
  try {
    await report('.', [...spec, ...own]);
    const tables = { spec: await report('spec', spec), own: await report('own', own) };
    for (const [path, bytes] of filesIn(work)) writeInside(project, path, bytes);
    return tables;
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

/** The project may be a student's, so no link in it is followed. */
function writeInside(project: string, path: string, bytes: Buffer): void {
  let place = project;
  try {
    for (const folder of path.split('/').slice(0, -1)) {
      place = join(place, folder);
      if (lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) throw new Error('it is a link');
      mkdirSync(place, { recursive: true });
    }
    place = join(project, path);
    rmSync(place, { force: true });
    writeFileSync(place, bytes);
  } catch (error) {
    throw new InputError(
      `Cannot write ${place}: ${fileProblem(error)}. Coverage needs a folder that it can write to.`,
    );
  }
}
