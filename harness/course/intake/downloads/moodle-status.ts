// What Moodle's worksheet says of when some work came. Its words are in the teacher's language.
import { isoTimeIn } from './dates';

export interface MoodleTiming {
  /** As Moodle wrote it. Empty if the worksheet has no such column. */
  readonly status: string;
  /** The least and the most that the status can mean, since Moodle rounds down. Missing if it cannot be read. */
  readonly minutesLate?: readonly [number, number];
  readonly hasExtension?: boolean;
  readonly extendedUntil?: string;
  readonly modifiedAt?: string;
  /** The time of handing in, where it is there and cannot be read. */
  readonly unreadableTime?: string;
  /** Set if the row says that nothing has been handed in. */
  readonly hasNoWork?: boolean;
}

const SECOND = 1 / 60;
/** From the largest unit down. Moodle writes the largest that there is any of, and the next. */
const UNITS: readonly (readonly [word: RegExp, minutes: number])[] = [
  [/^(year|jahr|ans?$|año|ano|ann[oi]|jaar|jaren|år|年)/i, 365 * 1440],
  [/^(day|tag|jour|d[ií]a|giorn|dag|dni|dzień|päivä|дн|день|天|日)/i, 1440],
  [/^(hour|h$|stund|heure|hora|or[ae]$|uur|uren|timm|time|godz|tunti|час|ч$|小时|小時|時間)/i, 60],
  [/^(min|мин|分)/i, 1],
  [/^(se[ckg]|s$|сек|秒)/i, SECOND],
];
const DATED = /\d{4}/;
const NO_WORK =
  /^(no submission|keine abgabe|pas de (travail|remise)|aucun|sin entrega|nenhum envio|nessuna consegna|geen inzending)/i;

/** @param status Parts joined by " - ". One with a duration says how late the work is; an extension's has a date. */
export function moodleTiming(status: string, modified: string): MoodleTiming {
  const parts = status.split(' - ').map((part) => part.replace(/( ?-)+$/, '').trim());
  const extension = parts.find((part) => DATED.test(part));
  const duration = parts.find((part) => /\p{Nd}|\blate\b/u.test(part) && !DATED.test(part));
  return {
    status: parts.filter(Boolean).join(' - '),
    minutesLate:
      duration === undefined || /\b(early|früher|avance)\b/i.test(duration) ? [0, 0] : minutesIn(duration),
    hasExtension: extension !== undefined,
    extendedUntil: extension && isoTimeIn(extension),
    modifiedAt: isoTimeIn(modified),
    unreadableTime: /\d/.test(modified) && !isoTimeIn(modified) ? modified : undefined,
    hasNoWork: NO_WORK.test(status),
  };
}

function minutesIn(duration: string): [number, number] | undefined {
  const amounts = [...duration.matchAll(/(\d+)\s?(\p{L}*)/gu)].map(([, count, word]) => ({
    count: Number(count),
    unit: UNITS.findIndex(([name]) => name.test(word)),
  }));
  if (amounts.length === 0 || amounts.some(({ unit }) => unit < 0)) return undefined;
  const least = amounts.reduce((sum, { count, unit }) => sum + count * UNITS[unit][1], 0);
  const smallest = UNITS[amounts[0].unit + 1]?.[1] ?? SECOND;
  return [least, least + smallest - SECOND];
}
