/** A file or folder, on the disk or in a zip. Nothing is unpacked to the disk, so no name can lead astray. */
export interface Entry {
  /** With `/` between folders, and at the end of a folder. */
  readonly path: string;
  readonly size: number;
  /** Why it is not read, if it is not. */
  readonly refusal?: string;
  /** Set where the refusal leaves part of the submission unseen. */
  readonly isFatal?: boolean;
  /** Orders a student's uploads, where the LMS says: the higher, the later. */
  readonly attempt?: number;
  /** For a `.git` folder on the disk: where it is. */
  readonly gitFolder?: string;
  read(): Promise<Buffer>;
}

/** The attempt of the newest copy of each file, where the LMS numbers files and not attempts. */
export const NEWEST_UPLOAD = Number.MAX_SAFE_INTEGER;

export function isFile({ path }: Entry): boolean {
  return path !== '' && !path.endsWith('/');
}

export function refused(path: string, refusal: string, isFatal = false): Entry {
  return { path, size: 0, refusal, isFatal, read: () => Promise.reject(new Error(refusal)) };
}

export function folderEntry(path: string): Entry {
  return { path, size: 0, read: () => Promise.resolve(Buffer.alloc(0)) };
}
