import { createHash } from 'node:crypto';

export function hashOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

/** The same for the same work, whatever its files are called. */
export function hashOfFiles(files: readonly { readonly text: string }[]): string {
  return hashOf(JSON.stringify(files.map(({ text }) => text).sort())).slice(0, 16);
}
