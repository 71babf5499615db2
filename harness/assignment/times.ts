import { DateTime, IANAZone, type TokenParser } from 'luxon';

/** The text is not one moment for certain. The message says why. */
export class TimeError extends Error {}

export function isTimeZone(name: string): boolean {
  // An abbreviation such as EST has no summer time, and some mean several zones.
  return IANAZone.isValidZone(name) && (name.includes('/') || /^(UTC|GMT)$/i.test(name));
}

/** Luxon's formats for a day, once its punctuation has become spaces. `yy` takes two digits or four. */
const DAYS = ['yyyy M d', 'M d yy', 'd M yy'].concat(
  ['', 'EEE ', 'EEEE '].flatMap((weekday) =>
    ['MMM', 'MMMM'].flatMap((month) =>
      [`d ${month} yy`, `${month} d yy`, `yyyy ${month} d`].map((day) => weekday + day),
    ),
  ),
);
const CLOCKS = ['H:mm', 'h:mm a', 'h a', 'H:mm:ss', 'h:mm:ss a', 'H:mm:ss.u'];
const [DAY_PARSERS, CLOCK_PARSERS] = [DAYS, CLOCKS].map((formats) =>
  formats.map((format) => DateTime.buildFormatParser(format, { locale: 'en-US' })),
);
const HOW = 'Write it as 2026-10-31 20:00';

/**
 * Reads a time as an LMS or a spreadsheet writes it, whole or not at all. A day alone means its last second, and
 * so does a minute.
 * @param zone The zone of a time that names none.
 * @returns Milliseconds since 1970.
 */
export function timeIn(written: string, zone: string | undefined): number {
  const { day, clock = '23:59', ownZone = zone } = partsOf(written);
  // With dashes, a year of two digits may as well come first.
  const days = /^\s*\d\d-\d\d?-\d\d?\b/.test(written) ? [day, `20${day}`] : [day];
  const [date, other] = new Set(
    days.flatMap((each) => readings(each, DAY_PARSERS)).map((each) => each.toISODate()),
  );
  if (other) throw new TimeError(`"${written}" could mean ${date} or ${other}. ${HOW}`);
  if (!date) throw new TimeError(`"${written}" is not a date. ${HOW}`);
  const [time] = readings(clock, CLOCK_PARSERS) as (DateTime | undefined)[];
  if (!time) throw new TimeError(`"${written}" has "${clock}" where the time of day should be. ${HOW}`);
  if (!ownZone) {
    throw new TimeError(
      `"${written}" needs a time zone. Add one to the rubric, as in "timezone: America/New_York"`,
    );
  }
  const hasSeconds = clock.split(':').length > 2;
  const moment = DateTime.fromISO(`${date}T${time.toFormat(hasSeconds ? 'HH:mm:ss' : "HH:mm':59'")}`, {
    zone: ownZone,
  });
  if (!moment.isValid || /^24|^(1[3-9]|2\d)\b.* am$/i.test(clock)) {
    throw new TimeError(`"${written}" is no time that exists. ${HOW}`);
  }
  // On the night that the clocks go back, an hour comes twice. The first is taken.
  return Math.min(...moment.getPossibleOffsets().map((each) => each.toMillis()));
}

/** Cuts a time into its three parts, with nothing left over. Luxon then reads each. */
function partsOf(written: string): { day: string; clock?: string; ownZone?: string } {
  const text = written
    .slice(0, 200)
    .normalize('NFKC')
    .replace(/(?<=\d)T(?=\d)|,?\s+at\s+|[\s,]+/gi, ' ')
    .replace(/(?<=\d) ?([ap])\.?m\b\.?/i, ' $1m')
    .trim();
  const [, day, time] = /^(.*?)(?: (\d{1,2}(?::| [ap]m).*))?$/i.exec(text) ?? [];
  const [, clock = time, offset, region] =
    /^(.*?) ?(?:(Z|UTC|GMT|(?:UTC|GMT)?[+-]\d\d?(?::?\d\d)?)|\(?([a-z]+\/[\w/+-]+)\)?)$/i.exec(time ?? '') ??
    [];
  return {
    day: day
      .replace(/(?<=\d)(st|nd|rd|th)\b|(?<=\bsep)t\b/gi, '')
      .replace(/[-/. ]+/g, ' ')
      .trim(),
    clock,
    ownZone: region ?? (offset && zoneAt(offset)),
  };
}

/** The zone for an offset such as `Z`, `+02:00` or `GMT-0700`. */
export function zoneAt(offset: string): string {
  return `UTC${offset.replace(/^[a-z]+/i, '').replace(/(\d\d)(\d\d)$/, '$1:$2')}`;
}

function readings(text: string, parsers: readonly TokenParser[]): DateTime[] {
  return parsers
    .map((parser) => DateTime.fromFormatParser(text, parser, { locale: 'en-US', zone: 'UTC' }))
    .filter(({ isValid }) => isValid);
}

export function timeAsText(time: number, zone = 'UTC'): string {
  return `${DateTime.fromMillis(time, { zone }).toFormat('yyyy-MM-dd HH:mm')} (${zone})`;
}

/** How many days have begun between two moments. They are the zone's calendar days, which may have 23 hours or 25. */
export function daysBegun(due: number, handedIn: number, zone = 'UTC'): number {
  let days = Math.max(0, Math.floor((handedIn - due) / 86_400_000) - 1);
  while (daysAfter(due, days, zone) < handedIn) days++;
  return days;
}

export function daysAfter(time: number, days: number, zone = 'UTC'): number {
  return DateTime.fromMillis(time, { zone }).plus({ days }).toMillis();
}

/** A moment as the clocks of the rubric's zone show it, with the offset that makes it certain. */
export function localTime(time: number, zone = 'UTC'): string {
  return DateTime.fromMillis(time, { zone }).toISO({ suppressMilliseconds: true }) as string;
}
