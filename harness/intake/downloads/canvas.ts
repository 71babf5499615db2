import { NEWEST_UPLOAD, type Entry } from '../entry';
import { moduleKey } from '../names';
import type { Claim, Reader } from './download';

const ANONYMOUS = /^(?<late>LATE_)?anon_(?<id>[A-Za-z0-9]{5})_(?<upload>\d+)_(?<path>.+)$/s;
/** A group called `team_7` or `cs_101` puts a number before the two that Canvas adds. */
const NUMBERED_GROUP = /^(?<name>[^/]*?_\d+)_(?<late>LATE_)?(?<id>\d+)_(?<upload>\d+)_(?<path>.+)$/s;
const UPLOAD = /^(?<name>[^/]*?)_(?<late>LATE_)?(?<id>\d+)_(?<upload>\d+)_(?<path>.+)$/s;
const NO_UPLOAD = /^(?<name>[^/]*?)_(?<late>LATE_)?(?<id>\d+)_(?<path>(?:text|link)\.html)$/s;

/** Where three numbers stand in a row, the upload's is the one as long as the other uploads' are. */
function isNumberedGroup(path: string, uploadDigits: number | undefined): boolean {
  const [plain, grouped] = [UPLOAD, NUMBERED_GROUP].map((form) => form.exec(path)?.groups);
  if (!plain || !grouped || !grouped.name.endsWith(`_${plain.id}`)) return false;
  const misfit = ({ upload }: typeof plain): number =>
    Math.abs(upload.length - (uploadDigits ?? upload.length));
  return misfit(grouped) === misfit(plain)
    ? plain.id.length < grouped.id.length && grouped.id.length <= grouped.upload.length
    : misfit(grouped) < misfit(plain);
}

function claim(entry: Entry, uploadDigits: number | undefined): Claim[] {
  const forms = [ANONYMOUS, isNumberedGroup(entry.path, uploadDigits) ? NUMBERED_GROUP : UPLOAD, NO_UPLOAD];
  const match = forms.map((form) => form.exec(entry.path)).find(Boolean);
  if (!match?.groups) return [];
  const { id, name = `anon_${id}`, late, upload = '0', path } = match.groups;
  return [{ entry, id, name, late: Boolean(late), path, attempt: Number(upload) }];
}

/**
 * Canvas numbers each uploaded file, and not each attempt. So the newest copies of all a student's
 * files count as one attempt, and only a file that has been uploaded again as an earlier one.
 */
function claims(entries: readonly Entry[]): Claim[] {
  const plain = entries.find(({ path }) => UPLOAD.test(path) && !NUMBERED_GROUP.test(path));
  const all = entries.flatMap((entry) => claim(entry, UPLOAD.exec(plain?.path ?? '')?.groups?.upload.length));
  const fileOf = ({ id, path }: Claim): string =>
    `${id}/${moduleKey(path.split('/')[0].replace(/\.zip$/i, ''))}`;
  const newest = new Map<string, number>();
  for (const each of all) {
    newest.set(fileOf(each), Math.max(newest.get(fileOf(each)) ?? 0, each.attempt ?? 0));
  }
  return all.map((each) => ({
    ...each,
    attempt: each.attempt === newest.get(fileOf(each)) ? NEWEST_UPLOAD : each.attempt,
  }));
}

export const canvas: Reader = { source: 'canvas', claims };
