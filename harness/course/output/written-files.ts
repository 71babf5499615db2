// Tells the files that a run wrote, and can write again, from those that somebody has added or edited since.
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf } from '../../files/hash';

/** Holds the hash of each file that the last run wrote, by its path. */
export const WRITTEN = '.lifegrade/written.json';

export class WrittenFiles {
  /** Missing in a folder of version 0.1.0, where no file can be shown to be unedited. */
  private readonly hashes?: ReadonlyMap<string, unknown>;

  constructor(private readonly out: string) {
    try {
      this.hashes = new Map(Object.entries(JSON.parse(readFileSync(join(out, WRITTEN), 'utf8')) as object));
    } catch {
      this.hashes = undefined;
    }
  }

  get isKnown(): boolean {
    return this.hashes !== undefined;
  }

  /** The names at the top of the folder that the last run wrote. */
  get names(): string[] {
    return [...new Set([...(this.hashes?.keys() ?? [])].map((path) => path.split('/')[0]))].filter((name) =>
      /^\.?\w[\w.-]*$/.test(name),
    );
  }

  wasWritten(path: string): boolean {
    return this.hashes?.has(path) ?? false;
  }

  /** Whether the last run wrote just these bytes at a path. */
  had(path: string, bytes: Buffer): boolean {
    return this.hashes?.get(path) === hashOf(bytes);
  }

  isUnchanged(path: string): boolean {
    const file = join(this.out, path);
    return (
      lstatSync(file, { throwIfNoEntry: false })?.isFile() === true &&
      this.hashes?.get(path) === hashOf(readFileSync(file))
    );
  }

  /** Every file, link and empty folder at or below a path. */
  filesAt(path: string): string[] {
    const stats = lstatSync(join(this.out, path), { throwIfNoEntry: false });
    const names = stats?.isDirectory() ? readdirSync(join(this.out, path)).sort() : [];
    if (names.length > 0) return names.flatMap((name) => this.filesAt(`${path}/${name}`));
    return stats && (path.includes('/') || !stats.isDirectory()) ? [path] : [];
  }
}
