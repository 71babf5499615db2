import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { filesIn, graderFiles } from '../../files/own-files';
import { withPlainLineEnds } from '../../files/text';
import { HANDOUT_FILES, type Manifest, PACKAGE_ROOT } from '../../package';
import type { Rubric } from '../assignment';
import { rubricFiles } from './carried-rubric';

const EXECUTABLE = 0o100755;
const READABLE = 0o100644;
const SAME_EVERY_TIME = new Date(2000, 0, 1);
/** Types, maps and docs, which are most of the bulk, and QuickJS as published, since the grader has a tuned copy. */
const NOT_NEEDED =
  /\.d\.[cm]?ts$|\.map$|\/quickjs-wasmfile-release-sync\/.*\.wasm$|(?<!licen[cs]e)\.md$|\/typescript\/lib\/([\w-]+\/|_tsc\.js)/i;

const FOR_COVERAGE = /^istanbul-/;

/** A Gradescope autograder. It carries the grader's dependencies as they are installed here, so only Node is fetched. */
export function gradescopeBundle(rubric: Rubric): Promise<Buffer> {
  const zip = new ZipFile();
  const add = (path: string, content: string | Buffer, mode = READABLE): void =>
    zip.addBuffer(Buffer.from(content), path, { mode, mtime: SAME_EVERY_TIME });
  for (const [name, script] of filesIn(join(HANDOUT_FILES, 'gradescope'))) {
    add(name, withPlainLineEnds(String(script)).replace('{{assignment}}', rubric.assignment.id), EXECUTABLE);
  }
  for (const [path, text] of rubricFiles(rubric, 'platform')) add(path, text);
  for (const [path, content] of graderFiles()) add(`lifegrade/${path}`, content);
  for (const [place, folder] of installedDependencies()) {
    for (const [path, content] of filesIn(folder, `lifegrade/${place}/`)) {
      if (!NOT_NEEDED.test(path)) add(path, content);
    }
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** Where each package that the grader needs goes, and the folder that it is in now. */
function installedDependencies(): Map<string, string> {
  const places = new Map([['', PACKAGE_ROOT]]);
  for (const [place, folder] of places) {
    const manifest = join(folder, 'package.json');
    const { dependencies = {} } = JSON.parse(readFileSync(manifest, 'utf8')) as Partial<Manifest>;
    for (const name of Object.keys(dependencies).filter((each) => !FOR_COVERAGE.test(each))) {
      const candidates = createRequire(manifest)
        .resolve.paths(`${name}/`)
        ?.map((path) => join(path, name));
      const found = realpathSync(candidates?.find((path) => existsSync(path)) ?? name);
      // The first version of a package goes at the top. Any other goes inside the package that wants it.
      const seenFrom = [...places.keys()]
        .filter((each) => `${place}/`.startsWith(each && `${each}/`))
        .map((each) => join(each, 'node_modules', name).replaceAll('\\', '/'));
      const nearest = seenFrom.findLast((each) => places.has(each));
      if (nearest === undefined) places.set(seenFrom[0], found);
      else if (places.get(nearest) !== found) places.set(seenFrom.at(-1) as string, found);
    }
  }
  places.delete('');
  return places;
}
