const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

export function clean(text: string): string {
  if (text.length === 0) {
    return '';
  }
  const first = text.charAt(0).toLowerCase();
  if (ALPHABET.includes(first)) {
    return first + clean(text.slice(1));
  }
  return clean(text.slice(1));
}

export function reverse(text: string, soFar: string = ''): string {
  if (text.length === 0) {
    return soFar;
  }
  return reverse(text, text.charAt(0) + soFar);
}

export function isPalindrome(text: string): boolean {
  const s = clean(text);
  if (s.length < 2) {
    return true;
  }
  if (s.charAt(0) !== s.charAt(s.length - 1)) {
    return false;
  }
  return isPalindrome(s.slice(1, -1));
}

function build(prefix: string, left: string, into: Set<string>): void {
  if (left === '') {
    into.add(prefix);
    return;
  }
  for (let i = 0; i < left.length; i++) {
    build(prefix + left.charAt(i), left.slice(0, i) + left.slice(i + 1), into);
  }
}

export function anagrams(word: string): string[] {
  const all = new Set<string>();
  build('', clean(word), all);
  return Array.from(all).sort();
}
