import type { Entry } from '../entry';
import type { Claim, Reader } from './download';

const ENTRY = /^([^/]+?)(?:_(\d+))?_assignsubmission_[a-z0-9]+(?:_?\/|_)(.*)$/s;

function claim(entry: Entry): Claim[] {
  const [, name, number, path] = ENTRY.exec(entry.path) ?? [];
  // Every version of Moodle takes back a folder with "_" at its end.
  const returnTo = number ? `${name.replaceAll('_', ' ')}_${number}_assignsubmission_file_/` : undefined;
  return name ? [{ entry, id: number ?? name, name, path, returnTo }] : [];
}

export const moodle: Reader = { source: 'moodle', claims: (entries) => entries.flatMap(claim) };
