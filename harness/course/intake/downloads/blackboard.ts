import { LIMITS } from '../../../files/limits';
import { decode } from '../../../files/text';
import type { Entry } from '../entry';
import { type Claim, type Reader, sharedPrefix } from './download';

const ENTRY = /^([^/]+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$/s;

interface Receipt {
  readonly name?: string;
  readonly username?: string;
  /** What the student called each file, by the name under which it is stored. */
  readonly originals: ReadonlyMap<string, string>;
}

/** The labels follow the course's language, so only the order of the lines is relied on. */
async function readReceipt(entry: Entry): Promise<Receipt> {
  const bytes = entry.size > LIMITS.sourceBytes ? undefined : await entry.read().catch(() => undefined);
  const text = decode(bytes ?? Buffer.alloc(0)).text.normalize('NFC');
  const [, name, username] = /^[^:\n]*: *(.*?) *\(([^()]+)\)\s*$/.exec(text.split(/[\r\n]/, 1)[0]) ?? [];
  const pairs = text.matchAll(/^\t[^:\n]*: *(.+?)\r?\n\t[^:\n]*: *(.+?)\r?$/gm);
  return { name, username, originals: new Map([...pairs].map(([, original, stored]) => [stored, original])) };
}

/** The assignment's title and the "_" after it. Usernames may hold "_" too, so any receipt is the best witness. */
function titleOf(receipts: ReadonlyMap<string, readonly Receipt[]>, owners: readonly string[]): string {
  for (const [owner, [{ username }]] of receipts) {
    if (username && owner.endsWith(username)) return owner.slice(0, -username.length);
  }
  const shared = sharedPrefix(owners, '_');
  // A title that has spaces in it has not had them turned into underscores.
  return /^[^_]* [^_]*_/.exec(shared)?.[0] ?? shared;
}

async function claims(entries: readonly Entry[]): Promise<Claim[]> {
  const named = entries.flatMap((entry) => {
    const [, owner, stamp, file] = ENTRY.exec(entry.path) ?? [];
    return owner ? [{ entry, owner, stamp, file: file as string | undefined }] : [];
  });
  const receipts = new Map<string, Receipt[]>();
  for (const { entry, owner, file } of named) {
    if (file === undefined) receipts.set(owner, [...(receipts.get(owner) ?? []), await readReceipt(entry)]);
  }
  const title = titleOf(receipts, [...new Set(named.map(({ owner }) => owner))]);
  return named.map(({ entry, owner, stamp, file = '' }) => {
    const own = receipts.get(owner) ?? [];
    const { name, username } =
      own.find((receipt) => receipt.username && owner.endsWith(receipt.username)) ?? {};
    const id = username ?? owner.slice(title.length);
    const path = own.map(({ originals }) => originals.get(entry.path)).find(Boolean) ?? file;
    const submittedAt = stamp.replace(/-(\d\d)-(\d\d)-(\d\d)$/, 'T$1:$2:$3');
    return { entry, id, name: name || id, path, submittedAt, attempt: Number(stamp.replaceAll('-', '')) };
  });
}

export const blackboard: Reader = { source: 'blackboard', claims };
