import { LIMITS } from '../../files/limits';
import {
  baseName,
  declaresClass,
  HANDOUT_RUBRIC,
  isJavaScript,
  isSource,
  isTestFile,
} from '../../files/names';
import { type Note, Ungradable } from '../../files/submission';
import { decode, type Encoding, withPlainLineEnds } from '../../files/text';
import { fileProblem } from '../../input-error';
import { type Entry, isFile, refused } from './entry';
import { openZip } from './zip';

export interface FoundSource {
  readonly path: string;
  readonly text: string;
  readonly encoding: Encoding;
  readonly attempt: number;
}

/** All that is in one submission. */
export interface Contents {
  readonly sources: readonly FoundSource[];
  /** The paths of the files that are not source. */
  readonly others: readonly string[];
  /** The files that may be the student's work, and were not read. */
  readonly unread: readonly Unread[];
  readonly lastAttempt: number;
  readonly tests: readonly FoundSource[];
  readonly unreadTests: readonly Unread[];
  readonly handoutRubric?: string;
}

export interface Unread {
  readonly path: string;
  readonly cause: string;
}

const TOO_LARGE = `it is larger than the limit of ${LIMITS.sourceBytes / 1024} KiB`;

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

export function unreadNote({ path, cause }: Unread): Note {
  return { message: `${path} was not read: ${cause}.`, doubtful: true };
}

/** Reads the source in a submission, through any zips in it, and within the limits. */
export async function unpack(entries: readonly Entry[]): Promise<Contents> {
  const sources: FoundSource[] = [];
  const tests: FoundSource[] = [];
  const unreadTests: Unread[] = [];
  let handoutRubric: string | undefined;
  const others: string[] = [];
  const unread: Unread[] = [];
  let entriesLeft = LIMITS.entries - entries.length;
  let bytesLeft = LIMITS.archiveBytes;

  const take = async (entry: Entry, depth: number): Promise<void> => {
    const { path, size, refusal, attempt = 0 } = entry;
    if (entry.isFatal) throw new Ungradable(`${path} could not be read: ${refusal}.`);
    if (/(^|\/)\.lifegrade\/$/.test(path)) handoutRubric ??= '';
    if (!isFile(entry)) return;
    const isRubric = `/${path}`.endsWith(`/${HANDOUT_RUBRIC}`);
    if (isRubric || (isTestFile(path) && !(isJavaScript(path) && /(^|\/)(dist|build|out)\//.test(path)))) {
      const problem = refusal ?? (size > LIMITS.sourceBytes ? TOO_LARGE : undefined);
      const bytes = problem ? undefined : await entry.read().catch(() => undefined);
      if (isRubric) return void (handoutRubric = bytes && decode(bytes).text);
      if (bytes) takeTests({ path, attempt, ...decode(bytes) });
      else unreadTests.push({ path, cause: problem ?? 'it is damaged' });
    }
    const mayBeWork = isZip(path) || isSource(path) || (refusal !== undefined && !/\.\w+$/.test(path));
    if (!mayBeWork) return void others.push(path);
    if (refusal) return void unread.push({ path, cause: refusal });
    if (isZip(path)) return takeZip(entry, depth);
    if (size > LIMITS.sourceBytes) {
      return take(refused(path, TOO_LARGE), depth);
    }
    if (sources.length >= LIMITS.sourceFiles) {
      throw new Ungradable(`It has more than the limit of ${LIMITS.sourceFiles} source files.`);
    }
    const { text, encoding } = decode(await entry.read());
    if (text.startsWith('{\\rtf')) {
      return take(refused(path, 'it was saved as rich text, and not as plain text'), depth);
    }
    // A file of tests may have any name.
    const isTests =
      /^[ \t]*(describe|it)\(\s*['"`]/m.test(text) &&
      !/^[ \t]*(export|module\.exports)\b/m.test(text) &&
      !declaresClass(text, baseName(path));
    if (!isTests) return void sources.push({ path, text: withPlainLineEnds(text), encoding, attempt });
    others.push(path);
    takeTests({ path, text, encoding, attempt });
  };

  const takeTests = (file: FoundSource): void => {
    if (tests.length < LIMITS.testFiles) tests.push({ ...file, text: withPlainLineEnds(file.text) });
    else {
      unreadTests.push({
        path: file.path,
        cause: `there are more than the limit of ${LIMITS.testFiles} test files`,
      });
    }
  };

  const takeZip = async (entry: Entry, depth: number): Promise<void> => {
    if (depth >= LIMITS.zipsInZips) {
      throw new Ungradable(`It has zips in zips more than ${LIMITS.zipsInZips} deep, which is the limit.`);
    }
    if ((bytesLeft -= entry.size) < 0) {
      throw new Ungradable(`Its zips are larger than the limit of ${LIMITS.archiveBytes / 2 ** 20} MiB.`);
    }
    const zip = await openZip(await entry.read(), entriesLeft).catch((error: unknown) => {
      if (error instanceof RangeError) {
        throw new Ungradable(`It has more than the limit of ${LIMITS.entries} entries.`);
      }
      throw new Error('it is damaged, or is no zip. Ask for a new copy');
    });
    entriesLeft -= zip.count;
    await takeAll(
      zip.entries.map((inner) => ({ ...inner, path: `${entry.path}/${inner.path}`, attempt: entry.attempt })),
      depth + 1,
    );
  };

  const takeAll = async (some: readonly Entry[], depth: number): Promise<void> => {
    for (const entry of some) {
      await take(entry, depth).catch((error: unknown) => {
        if (error instanceof Ungradable) throw error;
        unread.push({ path: entry.path, cause: fileProblem(error) });
      });
    }
  };

  await takeAll(entries, 0);
  // What the compiler has made of the student's TypeScript is no second copy of it.
  const compiled = sources.some(({ path }) => !isJavaScript(path)) ? sources.filter(isCompiled) : [];
  return {
    sources: sources.filter((source) => !compiled.includes(source)),
    others: [...others, ...compiled.map(({ path }) => path)],
    unread,
    tests,
    unreadTests,
    handoutRubric,
    lastAttempt: entries.reduce((last, { attempt = 0 }) => Math.max(last, attempt), 0),
  };
}

export function isCompiled({ path, text }: FoundSource): boolean {
  return (
    isJavaScript(path) &&
    /^(Object\.defineProperty\(exports, "__esModule"|exports\.__esModule = |\/\/# sourceMappingURL)/m.test(
      text,
    )
  );
}
