import { moduleKey } from '../../../files/names';
import { groupBy } from '../../../group';
import { type Entry, NEWEST_UPLOAD } from '../entry';
import type { Claim, Reader } from './download';

const ANONYMOUS = /^(?<late>LATE_)?anon_(?<id>[A-Za-z0-9]{5})_(?<upload>\d+)_(?<path>.+)$/s;
/** A group called `team_7` or `cs_101` puts a number before the two that Canvas adds. */
const NUMBERED_GROUP = /^(?<name>[^/]*?_\d+)_(?<late>LATE_)?(?<id>\d+)_(?<upload>\d+)_(?<path>.+)$/s;
const UPLOAD = /^(?<name>[^/]*?)_(?<late>LATE_)?(?<id>\d+)_(?<upload>\d+)_(?<path>.+)$/s;
const NO_UPLOAD = /^(?<name>[^/]*?)_(?<late>LATE_)?(?<id>\d+)_(?<path>(?:text|link)\.html)$/s;

/**
 * Three numbers in a row are a group's name and Canvas's two, or Canvas's two and a number that begins the file's name.
 * The gradebook's ids tell which. So do a student's other files, since the user's id repeats and an upload's never does.
 * Last, the upload's number is the one that is as long as the other uploads' are.
 */
function numberedGroups(entries: readonly Entry[], knownIds: ReadonlySet<string>): Set<Entry> {
  const readings = entries.flatMap((entry) => {
    const [plain, grouped] = [UPLOAD, NUMBERED_GROUP].map((form) => form.exec(entry.path)?.groups);
    return plain
      ? [{ entry, plain, grouped: grouped?.name.endsWith(`_${plain.id}`) ? grouped : undefined }]
      : [];
  });
  const uploadDigits = readings.find(({ grouped }) => !grouped)?.plain.upload.length;
  const siblings = groupBy(readings, ({ plain }) => [`${plain.name}_${plain.id}`]);
  const isGroup = ({ plain, grouped }: (typeof readings)[number]): boolean => {
    if (!grouped || plain.late) return false;
    if (knownIds.has(plain.id) !== knownIds.has(grouped.id)) return knownIds.has(grouped.id);
    const files = siblings.get(`${plain.name}_${plain.id}`) ?? [];
    if (files.length > 1 && files.every((each) => each.grouped?.id === grouped.id)) return true;
    if (files.filter((each) => each.grouped?.upload === grouped.upload).length > 1) return false;
    const misfit = ({ upload }: typeof plain): number =>
      Math.abs(upload.length - (uploadDigits ?? upload.length));
    return misfit(grouped) === misfit(plain)
      ? plain.id.length < Math.min(grouped.id.length, 4) && grouped.id.length <= grouped.upload.length
      : misfit(grouped) < misfit(plain);
  };
  return new Set(readings.filter(isGroup).map(({ entry }) => entry));
}

function claim(entry: Entry, isNumberedGroup: boolean): Claim[] {
  const forms = [ANONYMOUS, isNumberedGroup ? NUMBERED_GROUP : UPLOAD, NO_UPLOAD];
  const match = forms.map((form) => form.exec(entry.path)).find(Boolean);
  if (!match?.groups) return [];
  const { id, name = `anon_${id}`, late, upload, path } = match.groups;
  const returnTo = upload ? entry.path.slice(0, -path.length) : undefined;
  return [{ entry, id, name, late: Boolean(late), path, attempt: Number(upload ?? 0), returnTo }];
}

/** An upload that is there under several users is their group's. Canvas does not give its name, so it gets the upload's number. */
function groupsIn(all: readonly Claim[]): Map<string, string> {
  const groups = new Map<string, string>();
  for (const [upload, copies] of groupBy(all, ({ attempt }) => (attempt ? [attempt] : []))) {
    const users = [...new Set(copies.map(({ id }) => id))];
    const name = users.map((id) => groups.get(id)).find(Boolean) ?? `Canvas upload ${upload}`;
    if (users.length > 1) for (const id of users) groups.set(id, name);
  }
  return groups;
}

/**
 * Canvas numbers each uploaded file, and not each attempt. So the newest copies of all a student's
 * files count as one attempt, and only a file that has been uploaded again as an earlier one.
 */
function claims(entries: readonly Entry[], knownIds: ReadonlySet<string>): Claim[] {
  const groups = numberedGroups(entries, knownIds);
  const all = entries.flatMap((entry) => claim(entry, groups.has(entry)));
  const fileOf = ({ id, path }: Claim): string =>
    `${id}/${moduleKey(path.split('/')[0].replace(/\.zip$/i, ''))}`;
  const newest = new Map<string, number>();
  for (const each of all) {
    newest.set(fileOf(each), Math.max(newest.get(fileOf(each)) ?? 0, each.attempt ?? 0));
  }
  const groupOf = groupsIn(all);
  return all.map((each) => ({
    ...each,
    group: groupOf.get(each.id),
    attempt: each.attempt === newest.get(fileOf(each)) ? NEWEST_UPLOAD : each.attempt,
  }));
}

export const canvas: Reader = { source: 'canvas', claims };
