import { execFileSync } from 'node:child_process';
import { copyFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractZip } from './extract';
import { folderOf, textOf, type Tree } from './files';

const DUE = '2026-10-31T20:00:00.000000-07:00';

/** Sets a bundle up in a mock of the platform's folders. */
export async function gradescope(zip: string) {
  const root = folderOf();
  const [source, env] = [join(root, 'source'), { PATH: process.env.PATH }];
  await extractZip(zip, source);
  copyFileSync(join(source, 'run_autograder'), join(root, 'run_autograder'));
  execFileSync(join(source, 'setup.sh'), { env });
  const submit = (files: Tree, time = DUE) => {
    rmSync(join(root, 'submission'), { recursive: true, force: true });
    renameSync(folderOf(files), join(root, 'submission'));
    writeFileSync(
      join(root, 'submission_metadata.json'),
      JSON.stringify({ created_at: time, assignment: { due_date: DUE } }),
    );
    execFileSync(join(root, 'run_autograder'), { cwd: root, stdio: 'pipe', env });
    return JSON.parse(textOf(root, 'results', 'results.json'));
  };
  return { source, submit };
}
