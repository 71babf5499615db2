import { DateTime, IANAZone, Info } from 'luxon';

/** The text is not one moment for certain. The message says why. */
export class TimeError extends Error {}

export function isTimeZone(name: string): boolean {
  // An abbreviation such as EST has no summer time, and some mean several zones.
  return IANAZone.isValidZone(name) && (name.includes('/') || /^(UTC|GMT)$/i.test(name));
}

const CLOCK =
  /(?:^|[ T,]+|(?<=\d) at )(?<hour>\d{1,2})(?::(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,]\d+)?)?|(?= ?[ap]\.?m)) ?(?:(?<half>[ap])\.?m\.?)? ?(?<offset>Z|UTC|[+-]\d\d:?\d\d)?$/i;
const HOW = 'Write it as 2026-10-31 20:00';

/**
 * Reads a time as an LMS or a spreadsheet writes it. A day alone means its last second.
 * @param zone The zone of a time that names no offset.
 * @returns Milliseconds since 1970.
 */
export function timeIn(written: string, zone: string | undefined): number {
  const text = written.normalize('NFKC').replace(/\s+/g, ' ').trim().slice(0, 100);
  const clock = CLOCK.exec(text);
  const {
    hour = '23',
    minute = clock ? '0' : '59',
    second = clock ? '0' : '59',
    half,
    offset,
  } = (clock?.groups ?? {}) as Partial<Record<string, string>>;
  const own = offset ? `UTC${/\d/.test(offset) ? offset.replace(/(\d\d):?(\d\d)/, '$1:$2') : ''}` : zone;
  const day = dayIn(text.slice(0, clock?.index), written);
  if (!own) {
    throw new TimeError(
      `"${written}" needs a time zone. Add one to the rubric, as in "timezone: America/New_York"`,
    );
  }
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  const time = DateTime.fromObject(
    { ...day, hour: hours, minute: Number(minute), second: Number(second) },
    { zone: own },
  );
  if (!time.isValid) throw new TimeError(`"${written}" is no time that exists. ${HOW}`);
  // On the night that the clocks go back, an hour comes twice. The first is taken.
  return Math.min(...time.getPossibleOffsets().map((each) => each.toMillis()));
}

function dayIn(text: string, written: string): { year: number; month: number; day: number } {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const words = text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  const named =
    Info.months('long', { locale: 'en' }).findIndex((name) =>
      words.some((word) => name.toLowerCase().startsWith(word)),
    ) + 1;
  const [a, b, c] = numbers;
  const orders =
    named && numbers.length === 2
      ? [a > 31 ? [a, named, b] : [b, named, a]]
      : numbers.length !== 3
        ? []
        : a > 31
          ? [[a, b, c]]
          : [
              [c, a, b],
              [c, b, a],
            ];
  const days = orders
    .map(([year, month, day]) => DateTime.utc(year < 100 ? year + 2000 : year, month, day))
    .filter((each) => each.isValid)
    .map((each) => each.toISODate() as string);
  const [first, other] = new Set(days);
  if (other) throw new TimeError(`"${written}" could mean ${first} or ${other}. ${HOW}`);
  if (!first) throw new TimeError(`"${written}" is not a date. ${HOW}`);
  const [year, month, day] = first.split('-').map(Number);
  return { year, month, day };
}

export function timeAsText(time: number, zone = 'UTC'): string {
  return `${DateTime.fromMillis(time, { zone }).toFormat('yyyy-MM-dd HH:mm')} (${zone})`;
}

/** How many days have begun between two moments. They are the zone's calendar days, which may have 23 hours or 25. */
export function daysBegun(due: number, handedIn: number, zone = 'UTC'): number {
  const start = DateTime.fromMillis(due, { zone });
  let days = Math.max(0, Math.floor((handedIn - due) / 86_400_000) - 1);
  while (start.plus({ days }).toMillis() < handedIn) days++;
  return days;
}
