import type { Entry } from '../entry';
import type { Claim, Reader } from './download';

const ANONYMOUS = /^(?<late>LATE_)?anon_(?<id>[A-Za-z0-9]{5})_(?<upload>\d+)_(?<path>.+)$/s;
/** A group called `team_7` puts a short number before the two long ones. */
const NUMBERED_GROUP = /^(?<name>[^/]*?_\d{1,2})_(?<late>LATE_)?(?<id>\d{3,})_(?<upload>\d{3,})_(?<path>.+)$/s;
const UPLOAD = /^(?<name>[^/]*?)_(?<late>LATE_)?(?<id>\d+)_(?<upload>\d+)_(?<path>.+)$/s;
const NO_UPLOAD = /^(?<name>[^/]*?)_(?<late>LATE_)?(?<id>\d+)_(?<path>(?:text|link)\.html)$/s;

function claim(entry: Entry): Claim[] {
  const match = [ANONYMOUS, NUMBERED_GROUP, UPLOAD, NO_UPLOAD].map((form) => form.exec(entry.path)).find(Boolean);
  if (!match?.groups) return [];
  const { id, name = `anon_${id}`, late, upload = '0', path } = match.groups;
  // Canvas numbers its attachments in the order in which they arrive.
  return [{ entry, id, name, late: Boolean(late), path, attempt: Number(upload) }];
}

export const canvas: Reader = { source: 'canvas', claims: (entries) => entries.flatMap(claim) };
