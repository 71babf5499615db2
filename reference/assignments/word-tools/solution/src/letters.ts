export function clean(text: string): string {
  return text.toLowerCase().replace(/[^a-z]/g, '');
}

export function reverse(text: string): string {
  if (text === '') return '';
  return reverse(text.slice(1)) + text.charAt(0);
}

export function isPalindrome(text: string): boolean {
  const letters = clean(text);
  return letters === reverse(letters);
}

export function anagrams(word: string): string[] {
  const letters = clean(word);
  if (letters === '') return [''];
  const found: string[] = [];
  for (let i = 0; i < letters.length; i++) {
    const others = letters.slice(0, i) + letters.slice(i + 1);
    for (const rest of anagrams(others)) found.push(letters.charAt(i) + rest);
  }
  return Array.from(new Set(found)).sort();
}
