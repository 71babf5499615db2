// The work that one commit holds, and how old it is.
import { dirname } from 'node:path';
import { type Rubric, starterText, studentFiles } from '../../assignment/assignment';
import { LIMITS } from '../../files/limits';
import { bare, isSource, isTestFile, moduleKey, stemOf } from '../../files/names';
import { type SourceFile, Ungradable } from '../../files/submission';
import { chooseFiles } from '../intake/choose';
import type { Entry } from '../intake/entry';
import { isZip, unpack } from '../intake/unpack';
import { type Commit, MOST_COMMITS, type Repository } from './repository';

export interface CommittedWork {
  readonly entries: readonly Entry[];
  /** The files that are graded. There are none if the commit holds no work. */
  readonly files: readonly SourceFile[];
  /** Whether there is more to them than the starter. */
  readonly isBegun: boolean;
  /** The last commit that changed one of them. */
  readonly commit: Commit;
}

/** @param tip It, or an earlier commit with the same graded files, is the one that counts. */
export async function workAt(repository: Repository, tip: Commit, rubric: Rubric): Promise<CommittedWork> {
  const ids = await repository.filesIn(tip.tree);
  const entries: Entry[] = [];
  for (const [path, id] of ids) {
    const isRead = isSource(path) || isTestFile(path) || isZip(path);
    const bytes = isRead && entries.length < LIMITS.entries ? await repository.contents(id) : Buffer.alloc(0);
    entries.push({ path, size: bytes.length, read: () => Promise.resolve(bytes) });
  }
  const files = await gradedFiles(entries, rubric);
  const paths = files.map(({ path }) => path.replace(/(?<=\.zip)\/.*/i, ''));
  const isSame = async (other: Commit): Promise<boolean> =>
    (await Promise.all(paths.map((path) => repository.idAt(other, path)))).every(
      (id, index) => id === ids.get(paths[index]),
    );

  let commit = tip;
  for (let count = 0; count < MOST_COMMITS && paths.length > 0; count++) {
    const parents = await repository.parentsOf(commit);
    const same = (await Promise.all(parents.map(isSame))).indexOf(true);
    if (same < 0) break;
    commit = parents[same];
  }
  return { entries, files, isBegun: isBegun(files, rubric), commit };
}

export function isBegun(files: readonly SourceFile[], { assignment }: Rubric): boolean {
  return files.some(
    ({ name, text }) => !isTestFile(name) && bare(text) !== bare(starterText(assignment, name)),
  );
}

/** The files that the assignment asks for, those that they import, and the student's tests if those are graded. */
export async function gradedFiles(entries: readonly Entry[], rubric: Rubric): Promise<SourceFile[]> {
  try {
    const { files, tests } = chooseFiles(rubric.assignment, await unpack(entries));
    const wanted = studentFiles(rubric.assignment).map(stemOf);
    const graded = new Set(files.filter(({ name }) => wanted.includes(stemOf(name))));
    for (const { text } of graded) {
      const imported = [...text.matchAll(/['"](\.\.?\/[^'"\n]*)['"]/g)].map(([, path]) => moduleKey(path));
      for (const file of files) {
        if ([file.name, dirname(file.path)].some((name) => imported.includes(moduleKey(name)))) {
          graded.add(file);
        }
      }
    }
    return [...graded, ...(rubric.criteria.some(({ kind }) => kind === 'own-tests') ? tests : [])].filter(
      ({ path }) => path !== '',
    );
  } catch (error) {
    if (error instanceof Ungradable) return [];
    throw error;
  }
}

/** The work as it last stood on time. A branch's own line of commits comes before those that were merged into it. */
export async function lastOnTime(
  repository: Repository,
  tip: Commit,
  isOnTime: (time: number) => boolean,
  rubric: Rubric,
): Promise<CommittedWork | undefined> {
  const [waiting, seen] = [[tip], new Set<string>()];
  while (waiting.length > 0 && seen.size < MOST_COMMITS) {
    const commit = waiting.pop() as Commit;
    const work = isOnTime(commit.time) ? await workAt(repository, commit, rubric) : undefined;
    if (work?.isBegun) return work;
    const parents = work ? [] : (await repository.parentsOf(commit)).filter(({ id }) => !seen.has(id));
    for (const parent of parents) seen.add(parent.id);
    waiting.push(...parents.reverse());
  }
  return undefined;
}
