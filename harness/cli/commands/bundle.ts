import { bundle, type HandoutOptions } from '../../library/handout';
import { EXIT, type Console } from '../console';

export async function run(
  { stdout }: Console,
  _platform: string,
  id: string,
  options: HandoutOptions,
): Promise<number> {
  const { maxScore } = await bundle(id, options);
  stdout.write(
    `Wrote ${options.out}\nUpload it to Gradescope as the autograder, and set the autograder's points to ${maxScore}.\n`,
  );
  return EXIT.ok;
}
