// Reads a student's repository with a library. No `git` is run, since a repository's settings can start programs.
import { realpathSync } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import git, { type PromiseFsClient, type TreeEntry } from 'isomorphic-git';
import { LIMITS } from '../../files/limits';
import { isClutterFolder } from '../../files/names';

export interface Commit {
  readonly id: string;
  readonly tree: string;
  readonly parents: readonly string[];
  /** The committer's date, in milliseconds since 1970. */
  readonly time: number;
}

export interface Branch {
  readonly name: string;
  readonly tip: Commit;
}

/** The history is followed this far back, and no further. */
export const MOST_COMMITS = 5000;
const REGULAR_FILE = /^100/;

export class Repository {
  /** What each call of the library is given. Its cache holds the packs, and goes when this object does. */
  private readonly access: { fs: PromiseFsClient; gitdir: string; cache: object };
  private readonly trees = new Map<string, TreeEntry[]>();
  private readonly shallow: Promise<string>;

  constructor(gitdir: string) {
    const inside = realpathSync.native(gitdir) + sep;
    // A link, a pipe or a list of other object stores must not lead the library anywhere else.
    const confined =
      <Result>(read: (path: string, options?: never) => Promise<Result>) =>
      async (path = '', options?: never): Promise<Result> => {
        const real = await realpath(path);
        const stats = await stat(real);
        if (!(real + sep).startsWith(inside) || !(stats.isFile() || stats.isDirectory())) {
          throw Object.assign(new Error(`${basename(path)} leads out of the repository`), { code: 'ENOENT' });
        }
        return read(real, options);
      };
    const refuse = (): Promise<never> => Promise.reject(new Error('A repository is only read.'));
    const promises = {
      readFile: confined(readFile),
      readdir: confined((path) => readdir(path)),
      stat: confined(stat),
      lstat: confined(stat),
      readlink: refuse,
      writeFile: refuse,
      unlink: refuse,
      mkdir: refuse,
      rmdir: refuse,
      symlink: refuse,
    };
    this.access = { fs: { promises }, gitdir, cache: {} };
    this.shallow = promises.readFile(join(gitdir, 'shallow')).then(String, () => '');
  }

  /** Gives nothing if nothing has been committed. */
  async checkedOut(): Promise<Branch | undefined> {
    const name = await git.currentBranch(this.access);
    if (name && !(await git.listBranches(this.access)).includes(name)) return undefined;
    return this.branch(name ?? 'no branch', 'HEAD');
  }

  /** The local ones, and then those of the remotes. */
  async branches(): Promise<Branch[]> {
    const found: Branch[] = [];
    for (const filepath of ['refs/heads', 'refs/remotes']) {
      const names = (await git.listRefs({ ...this.access, filepath })).filter(
        (name) => basename(name) !== 'HEAD',
      );
      for (const name of names) found.push(await this.branch(name, `${filepath}/${name}`));
    }
    return found;
  }

  /** Whether a clone with only part of the history ends at this commit. */
  async endsAt({ id }: Commit): Promise<boolean> {
    return (await this.shallow).includes(id);
  }

  async parentsOf(commit: Commit): Promise<Commit[]> {
    return (await this.endsAt(commit)) ? [] : Promise.all(commit.parents.map((id) => this.commit(id)));
  }

  /** A commit's files with the ids of their contents. As on the disk, `node_modules` and the like are not looked into. */
  async filesIn(tree: string, prefix = '', files = new Map<string, string>()): Promise<Map<string, string>> {
    if (files.size > LIMITS.entries || prefix.split('/').length > LIMITS.folderDepth) {
      throw new Error('a commit is past the limit on files or folders');
    }
    for (const { path, oid, type, mode } of await this.tree(tree)) {
      if (type === 'tree' && !isClutterFolder(path)) await this.filesIn(oid, `${prefix}${path}/`, files);
      else if (REGULAR_FILE.test(mode)) files.set(prefix + path, oid);
    }
    return files;
  }

  /** The id of one file's contents. It reads only the folders on the way to it. */
  async idAt({ tree }: Commit, path: string): Promise<string | undefined> {
    let found: Pick<TreeEntry, 'oid' | 'type'> | undefined = { oid: tree, type: 'tree' };
    for (const name of path.split('/')) {
      found =
        found?.type === 'tree'
          ? (await this.tree(found.oid)).find((entry) => entry.path === name)
          : undefined;
    }
    return found?.oid;
  }

  async contents(oid: string): Promise<Buffer> {
    return Buffer.from((await git.readBlob({ ...this.access, oid })).blob);
  }

  private async branch(name: string, ref: string): Promise<Branch> {
    return { name, tip: await this.commit(await git.resolveRef({ ...this.access, ref })) };
  }

  private async commit(oid: string): Promise<Commit> {
    const { commit } = await git.readCommit({ ...this.access, oid });
    return { id: oid, tree: commit.tree, parents: commit.parent, time: commit.committer.timestamp * 1000 };
  }

  private async tree(oid: string): Promise<TreeEntry[]> {
    if (!this.trees.has(oid)) this.trees.set(oid, (await git.readTree({ ...this.access, oid })).tree);
    return this.trees.get(oid) as TreeEntry[];
  }
}
