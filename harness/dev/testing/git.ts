// Makes repositories with the real git, which the product never runs.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync } from 'node:fs';
import { folderOf, type Tree } from './files';

export function repositoryAt(folder: string) {
  const git = (args: string[], date = '2020-11-01T12:00:00Z') =>
    execFileSync(
      'git',
      [
        '-c',
        'user.name=Sample',
        '-c',
        'user.email=sample@example.org',
        '-c',
        'commit.gpgsign=false',
        ...args,
      ],
      {
        cwd: folder,
        encoding: 'utf8',
        stdio: 'pipe',
        env: { ...process.env, GIT_COMMITTER_DATE: date, GIT_AUTHOR_DATE: '2020-01-01T00:00:00Z' },
      },
    ).trim();
  const write = (files: Tree) => cpSync(folderOf(files), folder, { recursive: true });
  mkdirSync(folder, { recursive: true });
  git(['init', '-b', 'main']);
  return {
    git,
    write,
    /** @param time As in `11-03 19:00`, in UTC in 2020. Gives the commit's id. */
    commit(files: Tree, time: string): string {
      write(files);
      git(['add', '--all']);
      git(['commit', '-m', 'Work'], `2020-${time}:00 +0000`);
      return git(['rev-parse', 'HEAD']);
    },
  };
}
