export function isLetter(char: string): boolean {
  const code = char.toLowerCase().charCodeAt(0);
  return code >= 97 && code <= 122;
}

export function backwards(text: string): string {
  if (text.length < 2) return text;
  const middle = Math.floor(text.length / 2);
  return backwards(text.slice(middle)) + backwards(text.slice(0, middle));
}

export function insertEverywhere(char: string, word: string): string[] {
  const results: string[] = [];
  for (let at = 0; at <= word.length; at++) {
    results.push(word.slice(0, at) + char + word.slice(at));
  }
  return results;
}
