/** Control characters, the marks that reorder text, and what XML cannot hold. Tab and line feed are harmless. */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\u2028\u2029\ufffe\uffff]/gu;

/** Makes a student's text safe to show anywhere, by spelling out each character that would act and not show. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, spelledOut);
}

export function spelledOut(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export function oneLine(text: string): string {
  return printable(text).replace(/[\t\n]/g, ' ');
}
