import { handout, type HandoutOptions } from '../../library/handout';
import { EXIT, type Console } from '../console';

export function run({ stdout }: Console, id: string, options: HandoutOptions): number {
  handout(id, options);
  stdout.write(
    `Wrote the ${id} handout to ${options.out}\nHand out the whole folder, hidden files too. Students run "npm install" and "npm test" in it.\n`,
  );
  return EXIT.ok;
}
