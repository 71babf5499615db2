// Keeps the student's place through a reload of the page, for as long as the same `view` runs.
import type { Picture } from '../../../result';

export type Bookmark =
  | { readonly movesMade: number }
  | { readonly start: Picture; readonly board: Picture; readonly generation: number };

export function saveBookmark(run: string, bookmark: Bookmark): void {
  sessionStorage.clear();
  sessionStorage.setItem(run, JSON.stringify(bookmark));
}

export function savedBookmark(run: string): Bookmark | undefined {
  return (JSON.parse(sessionStorage.getItem(run) ?? 'null') as Bookmark | null) ?? undefined;
}
