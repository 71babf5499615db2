import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { HANDOUT_RUBRIC, isClutterFile, isClutterFolder } from '../../files/names';
import { type Entry, folderEntry, refused } from './entry';

const OPTIONS = { lazyEntries: true, decodeStrings: false, autoClose: false };
const UTF8_FLAG = 0x800;
const [STORED, DEFLATED, DEFLATE_64] = [0, 8, 9];
const UNIX_LINK = 0o12;

export interface Zip {
  readonly entries: Entry[];
  /** Every entry, clutter included. */
  readonly count: number;
  close(): void;
}

/** Reads a zip's list of contents. An entry is unpacked only when it is read, and never past its stated size. */
export async function openZip(source: string | Buffer, mostEntries: number): Promise<Zip> {
  const zip = await new Promise<yauzl.ZipFile>((resolve, reject) => {
    const opened = (error: Error | null, file: yauzl.ZipFile): void =>
      error ? reject(error) : resolve(file);
    if (typeof source === 'string') yauzl.open(source, OPTIONS, opened);
    else yauzl.fromBuffer(source, OPTIONS, opened);
  });
  try {
    if (zip.entryCount > mostEntries) {
      throw new RangeError(`it has ${zip.entryCount} entries, which is past the limit`);
    }
    const entries = new Map<string, Entry>();
    await new Promise((resolve, reject) => {
      zip.on('error', reject).on('end', resolve);
      zip.on('entry', (stored: yauzl.Entry) => {
        const entry = entryOf(zip, stored);
        // Two files may have one name, and both must be seen.
        if (entry) entries.set(entry.path.endsWith('/') ? entry.path : `${entries.size}:`, entry);
        zip.readEntry();
      });
      zip.readEntry();
    });
    return { entries: [...entries.values()], count: zip.entryCount, close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}

function entryOf(zip: yauzl.ZipFile, stored: yauzl.Entry): Entry | undefined {
  const name = entryName(stored.fileNameRaw, stored.generalPurposeBitFlag, stored.extraFields);
  const parts = name.split('/').filter((part) => part !== '.' && part !== '');
  const path = parts.filter((part) => part !== '..').join('/') + (name.endsWith('/') ? '/' : '');
  if (path === '' || path === '/' || isClutterFile(path)) return undefined;
  if (parts.includes('..') || /^(\/|[a-z]:)/i.test(name)) {
    return refused(path, 'its name points outside the zip');
  }
  const clutter = parts.findIndex(
    (part, index) => isClutterFolder(part) && (index < parts.length - 1 || name.endsWith('/')),
  );
  if (clutter >= 0 && parts.slice(clutter).join('/') !== HANDOUT_RUBRIC) {
    return folderEntry(`${parts.slice(0, clutter + 1).join('/')}/`);
  }
  if (stored.externalFileAttributes >>> 28 === UNIX_LINK) {
    return refused(path, 'it is a link, and links are not followed');
  }
  if (stored.isEncrypted()) {
    return refused(path, 'it is locked with a password. Ask for it again without one');
  }
  if (![STORED, DEFLATED].includes(stored.compressionMethod)) {
    const method =
      stored.compressionMethod === DEFLATE_64
        ? 'Deflate64, as Windows does with large files'
        : 'an unusual method';
    return refused(
      path,
      `it is compressed with ${method}. Unpack the zip with your system's own tool, and use the folder`,
    );
  }
  const open = promisify<yauzl.Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  const read = async (): Promise<Buffer> => {
    const bytes = await open(stored)
      .then(buffer)
      .catch(() => undefined);
    if (!bytes || crc32(bytes) !== stored.crc32) {
      throw new Error('it is damaged, and is not what was zipped. Download it again, or ask for a new copy');
    }
    return bytes;
  };
  return { path, size: stored.uncompressedSize, read };
}

/** macOS writes UTF-8 without saying so, and with accents apart from their letters. */
export function entryName(raw: Buffer, flags: number, extraFields: yauzl.Entry['extraFields']): string {
  return yauzl
    .getFileNameLowLevel(isUtf8(raw) ? flags | UTF8_FLAG : flags, raw, extraFields, false)
    .normalize('NFC');
}
