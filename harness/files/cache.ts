// Keeps what is slow to make between runs of the grader. Nothing in it comes of a submission.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { PACKAGE_ROOT } from '../package';

const FOLDER = join(PACKAGE_ROOT, 'node_modules', '.cache', 'lifegrade');
const CHECKSUM_BYTES = 4;

/** @param source The checksum of what the data was made from. Data that is damaged, or for another, is not given. */
export function readCache(name: string, source: number, folder = FOLDER): Buffer | undefined {
  try {
    const stored = readFileSync(join(folder, name));
    const data = stored.subarray(CHECKSUM_BYTES);
    return stored.readUInt32LE() === crc32(data, source) ? data : undefined;
  } catch {
    return undefined;
  }
}

export function writeCache(name: string, source: number, data: Buffer, folder = FOLDER): void {
  const [path, checksum] = [join(folder, name), Buffer.alloc(CHECKSUM_BYTES)];
  checksum.writeUInt32LE(crc32(data, source));
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${path}.${process.pid}`, Buffer.concat([checksum, data]));
    renameSync(`${path}.${process.pid}`, path);
  } catch {
    // Where the grader is installed read-only, it is only slower to start.
  }
}
