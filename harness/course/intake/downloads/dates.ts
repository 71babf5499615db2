// Dates as an LMS writes them, in the teacher's language.
import { Info } from 'luxon';

const LANGUAGES = 'en fr es de nl pt it ca sv da nb fi pl cs ru uk tr el hu ro'.split(' ');
let monthNames: string[][] | undefined;

/** The month that some words name, from 1 to 12. A whole name comes before a short one: "mar" is also a weekday. */
function monthIn(text: string): number | undefined {
  monthNames ??= LANGUAGES.map((locale) =>
    Info.monthsFormat('long', { locale }).map((name) => name.toLowerCase().replace(/^d(e |’)/, '')),
  );
  const words = (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).reverse();
  const found = (fits: (name: string, word: string) => boolean): number | undefined =>
    words
      .flatMap((word) => (monthNames ?? []).map((names) => names.findIndex((name) => fits(name, word)) + 1))
      .find(Boolean);
  return found((name, word) => name === word) ?? found((name, word) => name.startsWith(word));
}

/**
 * `Oct 5, 2026 930 AM`, `samedi 31 octobre 2026, 20:40` and their like, as `2026-10-05T09:30`. It gives nothing for
 * what it cannot be sure of, such as 5.10.2026.
 */
export function isoTimeIn(written: string): string | undefined {
  const [, date, hour, minute, half] =
    /^(.*?\d{4}.*?) (\d{1,2})[ :h.]?(\d\d)\s?(?:([AP])\.? ?M\.?)?$/is.exec(written.slice(0, 200)) ?? [];
  if (!date || /午|오[전후]/.test(date)) return undefined;
  const numbers = date.match(/\d+/g) ?? [];
  const year = numbers.find(({ length }) => length === 4);
  const [month, day] =
    numbers.length === 3 && numbers[0] === year
      ? numbers.slice(1)
      : [numbers.length === 2 ? monthIn(date) : undefined, numbers.find((each) => each !== year)];
  if (!year || !month || !day) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.toUpperCase() === 'P' ? 12 : 0) : hour;
  const two = (value: string | number): string => String(value).padStart(2, '0');
  return `${year}-${two(month)}-${two(day)}T${two(hours)}:${minute}`;
}
