/** JSON leaves some characters as they are that a terminal would act on, so those are escaped too. */
export function json(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, 2).replace(/[\u007f-\u009f]/g, escape)}\n`;
}
