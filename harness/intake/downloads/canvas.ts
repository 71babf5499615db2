import type { Entry } from '../entry';
import { moduleKey } from '../names';
import type { Claim, Reader } from './download';

const ANONYMOUS = /^(?<late>LATE_)?anon_(?<id>[A-Za-z0-9]{5})_(?<upload>\d+)_(?<path>.+)$/s;
/** A group called `team_7` puts a short number before the two long ones. */
const NUMBERED_GROUP =
  /^(?<name>[^/]*?_\d{1,2})_(?<late>LATE_)?(?<id>\d{3,})_(?<upload>\d{3,})_(?<path>.+)$/s;
const UPLOAD = /^(?<name>[^/]*?)_(?<late>LATE_)?(?<id>\d+)_(?<upload>\d+)_(?<path>.+)$/s;
const NO_UPLOAD = /^(?<name>[^/]*?)_(?<late>LATE_)?(?<id>\d+)_(?<path>(?:text|link)\.html)$/s;

const LATEST = Number.MAX_SAFE_INTEGER;

function claim(entry: Entry): Claim[] {
  const match = [ANONYMOUS, NUMBERED_GROUP, UPLOAD, NO_UPLOAD]
    .map((form) => form.exec(entry.path))
    .find(Boolean);
  if (!match?.groups) return [];
  const { id, name = `anon_${id}`, late, upload = '0', path } = match.groups;
  return [{ entry, id, name, late: Boolean(late), path, attempt: Number(upload) }];
}

/**
 * Canvas numbers each uploaded file, and not each attempt. So the newest copies of all a student's
 * files count as one attempt, and only a file that has been uploaded again as an earlier one.
 */
function claims(entries: readonly Entry[]): Claim[] {
  const all = entries.flatMap(claim);
  const fileOf = ({ id, path }: Claim): string =>
    `${id}/${moduleKey(path.split('/')[0].replace(/\.zip$/i, ''))}`;
  const newest = new Map<string, number>();
  for (const each of all)
    newest.set(fileOf(each), Math.max(newest.get(fileOf(each)) ?? 0, each.attempt ?? 0));
  return all.map((each) => ({
    ...each,
    attempt: each.attempt === newest.get(fileOf(each)) ? LATEST : each.attempt,
  }));
}

export const canvas: Reader = { source: 'canvas', claims };
