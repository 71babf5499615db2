// What a habit is, and the parts of which the habits' patterns are made.

export interface Habit {
  readonly form: RegExp;
  /** The same in TypeScript, from the groups of `form`. */
  readonly rewrite: (groups: Readonly<Record<string, string>>, whole: string) => string;
  readonly message: string | ((whole: string) => string);
  readonly hint: string;
}

export const NUMBERS = 'int|long|short|byte|double|float|Integer';
export const NAME = String.raw`(?!(?:as|in|of|is|instanceof|extends|implements|satisfies)\b)(?<name>[A-Za-z_]\w*)`;
/** Matches where a line's code begins. */
export const FIRST = String.raw`(?=\S)(?<=^[ \t]*)`;

export function form(source: string): RegExp {
  return new RegExp(source, 'gm');
}
