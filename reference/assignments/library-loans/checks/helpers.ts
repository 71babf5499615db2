import fc from 'fast-check';
import { Book } from '../src/Book';
import { Library } from '../src/Library';
import { Member } from '../src/Member';

export const MOON = 'Moon Soup';
export const OWLS = 'Owls in Socks';
export const TEAPOT = 'The Flying Teapot';
export const YAKS = 'Yaks at Sea';

export const anyDay = fc.integer({ min: 0, max: 300 });

/** Two copies of MOON, one of OWLS, three each of TEAPOT and YAKS. */
export function stockedLibrary(): Library {
  const library = new Library();
  library.addBook(new Book(MOON, 2));
  library.addBook(new Book(OWLS, 1));
  library.addBook(new Book(TEAPOT, 3));
  library.addBook(new Book(YAKS, 3));
  return library;
}

export function onShelf(library: Library, title: string): number | undefined {
  return library.findBook(title)?.available();
}

export function borrowed(member: Member): string[] {
  return member.getLoans().map((loan) => loan.title);
}
