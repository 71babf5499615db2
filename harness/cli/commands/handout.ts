import { handout, type HandoutOptions } from '../../library/handout';
import { type Console, EXIT, runOptionsOf } from '../console';

export async function run(
  console: Console,
  id: string | undefined,
  options: HandoutOptions,
): Promise<number> {
  const { given } = await handout(id, { ...options, ...runOptionsOf(console) });
  console.stdout.write(
    `Wrote the ${id ? `${id} ` : ''}handout to ${options.out}\nHand out the whole folder, hidden files too. Students run "npm install" and "npm test" in it.\n`,
  );
  const lines = given.map(({ path, usedByHidden }) =>
    usedByHidden.length > 0
      ? `  ${path}, which the hidden tests of ${usedByHidden.join(', ')} use too\n`
      : `  ${path}\n`,
  );
  if (lines.length > 0) {
    console.stdout.write(`Students can read these files of yours in it:\n${lines.join('')}`);
  }
  return EXIT.ok;
}
