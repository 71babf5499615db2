import type { Entry } from '../entry';
import type { Claim, Reader } from './download';

const TIME = String.raw`(\d{1,2})[ :h]?(\d\d)\s?(?:([AP])\.?M\.?)?`;
const WHEN = String.raw`(?<date>(?:\d{4}-\d\d-\d\d|[^/_-]*?\d{4},?) ${TIME})`;
const FORMS = [
  String.raw`^(?<id>\d+)-\d+ - (?:(?<number>\w*\d\w*) - )?(?<name>[^/]+?) ?- ${WHEN}(?:/| - )(?<path>.*)$`,
  String.raw`^(?<id>\d+)-\d+[ _-]+(?<number>[^/_]+)_(?<name>[^/_]+)_${WHEN}[/_](?<path>.*)$`,
].map((form) => new RegExp(form, 'is'));
const DATE = new RegExp(String.raw`^(.*?)(\d{4})(?:-(\d\d)-(\d\d))?,? ${TIME}$`, 'is');
const LANGUAGES = ['en', 'fr', 'es', 'de', 'nl', 'pt'];

function monthIn(text: string): number | undefined {
  const words = text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  for (const language of LANGUAGES) {
    const format = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    const names = Array.from({ length: 12 }, (_, month) =>
      format.format(Date.UTC(2000, month)).toLowerCase(),
    );
    const month = names.findIndex((name) => words.some((word) => name.startsWith(word)));
    if (month >= 0) return month;
  }
  return undefined;
}

/** `Oct 5, 2026 930 AM` and its like, as though the zone were UTC. A date such as 5.10.2026 is ambiguous. */
function timeOf(written: string): number | undefined {
  const [, dayAndMonth = '', year, isoMonth, isoDay, hour, minute, half] = DATE.exec(written) ?? [];
  const [month, day] = isoMonth
    ? [Number(isoMonth) - 1, isoDay]
    : [monthIn(dayAndMonth), /\d{1,2}/.exec(dayAndMonth)?.[0]];
  if (month === undefined || day === undefined) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.toUpperCase() === 'P' ? 12 : 0) : Number(hour);
  return Date.UTC(Number(year), month, Number(day), hours, Number(minute));
}

function claim(entry: Entry): Claim[] {
  const groups = FORMS.map((form) => form.exec(entry.path)?.groups).find(Boolean);
  if (!groups) return [];
  const { id, number, name, date, path } = groups;
  const attempt = timeOf(date);
  const returnTo = `${entry.path.slice(0, entry.path.indexOf(date) + date.length)}/`;
  const submittedAt = attempt === undefined ? date : new Date(attempt).toISOString().slice(0, 16);
  return [{ entry, id, name, path, attempt, submittedAt, aliases: number ? [number] : undefined, returnTo }];
}

export const brightspace: Reader = { source: 'brightspace', claims: (entries) => entries.flatMap(claim) };
