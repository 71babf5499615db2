import type { Entry } from '../entry';
import { isoTimeIn } from './dates';
import type { Claim, Reader } from './download';

const TIME = String.raw`(\d{1,2})[ :h]?(\d\d)\s?(?:([AP])\.?M\.?)?`;
const WHEN = String.raw`(?<date>(?:\d{4}-\d\d-\d\d|[^/_-]*?\d{4},?) ${TIME})`;
const FORMS = [
  String.raw`^(?<id>\d+)-\d+ - (?:(?<number>\w*\d\w*) - )?(?<name>[^/]+?) ?- ${WHEN}(?:/| - )(?<path>.*)$`,
  String.raw`^(?<id>\d+)-\d+[ _-]+(?<number>[^/_]+)_(?<name>[^/_]+)_${WHEN}[/_](?<path>.*)$`,
].map((form) => new RegExp(form, 'is'));

function claim(entry: Entry): Claim[] {
  const groups = FORMS.map((form) => form.exec(entry.path)?.groups).find(Boolean);
  if (!groups) return [];
  const { id, number, name, date, path } = groups;
  const time = isoTimeIn(date);
  const attempt = time ? Date.parse(`${time}Z`) : undefined;
  const returnTo = `${entry.path.slice(0, entry.path.indexOf(date) + date.length)}/`;
  const aliases = number ? [number] : undefined;
  return [{ entry, id, name, path, attempt, submittedAt: time ?? date, aliases, returnTo }];
}

export const brightspace: Reader = { source: 'brightspace', claims: (entries) => entries.flatMap(claim) };
