import { join } from 'node:path';
import { init, type InitOptions } from '../../library/init';
import { type Console, EXIT, quoted } from '../console';

export function run({ stdout }: Console, folder: string, options: InitOptions): number {
  const { files } = init(folder, options);
  const rubric = quoted(join(folder, 'rubric.yaml'));
  const next = options.from
    ? `lifegrade handout --rubric ${rubric} --out handout`
    : `lifegrade verify --rubric ${rubric}`;
  stdout.write(
    `Wrote these files into ${folder}:\n${files.map((path) => `  ${path}\n`).join('')}\nMake them your own, and then run: ${next}\n`,
  );
  return EXIT.ok;
}
