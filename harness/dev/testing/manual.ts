import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../package';
import { textOf } from './files';

export const PAGES = [
  'README.md',
  ...readdirSync(join(PACKAGE_ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** The blocks of a page that are marked as being in a language. */
export function blocksIn(page: string, language: string): string[] {
  return [
    ...textOf(PACKAGE_ROOT, page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm')),
  ].map(([, block]) => block);
}
