import type { Entry } from '../entry';
import type { Claim, Reader } from './download';

const ENTRY = /^([^/]+?)(?:_(\d+))?_assignsubmission_[a-z0-9]+(?:_?\/|_)(.*)$/s;

function claim(entry: Entry): Claim[] {
  const [, name, id = name, path] = ENTRY.exec(entry.path) ?? [];
  return name ? [{ entry, id, name, path }] : [];
}

export const moodle: Reader = { source: 'moodle', claims: (entries) => entries.flatMap(claim) };
