const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
/** What an LMS, a browser or a file manager adds to the name of a second copy. */
const COPY_MARK = new RegExp(`(?:-${UUID}|[-_ ]\\d+| ?\\(\\d+\\)|(?: -)? copy(?: \\d+)?)+$`, 'i');

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

export function stemOf(name: string): string {
  return name.replace(/\.[cm]?[jt]s$/, '');
}

export function isJavaScript(path: string): boolean {
  return /\.[cm]?js(?: ?\(\d+\)|-\d+)?(?:\.txt)?$/i.test(path);
}

/** What tools write, and settings that are written as code. */
const GENERATED = /(^|\/)(coverage|dist|build|out)\/|\.(config|min)\.[cm]?js$|(^|\/)\.[^/]*$/;

/** Whether a file may be a part of the student's program. */
export function isSource(path: string): boolean {
  if (isTestFile(path)) return false;
  return isJavaScript(path)
    ? !GENERATED.test(path)
    : /\.ts(?: ?\(\d+\)|-\d+)?(?:\.txt)?$/i.test(path) && !/\.d\.ts/i.test(baseName(path));
}

/** The same for every spelling of a file's name or of an import: `./Cell.js`, `cell.ts`, `Cell (1).ts.txt`. */
export function moduleKey(path: string): string {
  const stem = baseName(path).replace(/(?:\.(?:ts|[cm]?js|txt)(?: ?\(\d+\)|-\d+)?)+$/i, '');
  return stem.replace(COPY_MARK, '').toLowerCase();
}

/** Whether some source declares the class that belongs in the file called `name`. */
export function declaresClass(text: string, name: string): boolean {
  return new RegExp(`^[ \\t]*(export\\s+)?(default\\s+)?class\\s+${stemOf(name)}\\b`, 'm').test(text);
}

const ARCHIVE_ENDING = /\.(zip|jar|rar|7z|zipx|t[gbx]z2?|(tar\.)?(gz|bz2|xz|zst|lz|lzma|z)|tar|cab|sitx?)$/i;

export function isArchive(path: string): boolean {
  return ARCHIVE_ENDING.test(path);
}

export function withoutArchiveEnding(name: string): string {
  return name.replace(ARCHIVE_ENDING, '');
}

export function isTestFile(path: string): boolean {
  return /\.(test|spec)(?:[- ]?\(?\d+\)?)?\.(?:ts|[cm]?js)(?: ?\(\d+\)|-\d+)?(?:\.txt)?$/i.test(path);
}

/** Source without its comments and its layout, which an editor may have changed by itself. */
export function bare(text: string): string {
  return text.replace(/\/\/.*|\/\*[^]*?(\*\/|$)|[\s;]/g, '').replaceAll('"', "'");
}

/** The one file in a hidden folder that is read: it says which rubric the student's handout had. */
export const HANDOUT_RUBRIC = '.lifegrade/rubric.yaml';

/** Folders that are never a student's own work. They are listed, but not looked into. */
export function isClutterFolder(name: string): boolean {
  return /^(node_modules|__MACOSX|\.[^.].*)$/.test(name);
}

export function isClutterFile(path: string): boolean {
  return /^(\._.*|\.DS_Store|Thumbs\.db|desktop\.ini)$/i.test(baseName(path));
}
