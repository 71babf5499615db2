import { handout, type HandoutOptions } from '../../library/handout';
import { EXIT, runOptionsOf, type Console } from '../console';

export async function run(
  console: Console,
  id: string | undefined,
  options: HandoutOptions,
): Promise<number> {
  await handout(id, { ...options, ...runOptionsOf(console) });
  console.stdout.write(
    `Wrote the ${id ? `${id} ` : ''}handout to ${options.out}\nHand out the whole folder, hidden files too. Students run "npm install" and "npm test" in it.\n`,
  );
  return EXIT.ok;
}
