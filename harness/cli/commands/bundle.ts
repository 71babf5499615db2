import { bundle, type HandoutOptions } from '../../library/handout';
import { type Console, EXIT, runOptionsOf } from '../console';

export async function run(
  console: Console,
  _platform: string,
  id: string | undefined,
  options: HandoutOptions,
): Promise<number> {
  const { maxScore, holdsSolution } = await bundle(id, { ...options, ...runOptionsOf(console) });
  console.stdout.write(
    `Wrote ${options.out}\nUpload it to Gradescope as the autograder, and set the autograder's points to ${maxScore}.\n${holdsSolution ? 'It holds your solution, which own-tests needs, so keep it from students.\n' : ''}`,
  );
  return EXIT.ok;
}
