import { dirname, resolve } from 'node:path';
import { type Document, isMap, isNode, LineCounter, parseDocument } from 'yaml';
import { readNamedFile } from '../files/named-file';
import { decode, withPlainLineEnds } from '../files/text';
import { InputError } from '../input-error';

/** A rubric file as YAML, which can say on what line each setting stands. */
export class RubricDocument {
  readonly value: unknown;
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(readonly path: string) {
    const text = withPlainLineEnds(decode(readNamedFile(path, 'rubric')).text).replaceAll('\u00a0', ' ');
    this.document = parseDocument(text, { lineCounter: this.lines, prettyErrors: false, logLevel: 'silent' });
    const [error] = this.document.errors;
    if (error) throw this.mistakeAt(error.pos[0], `${error.message}.`);
    try {
      this.value = this.document.toJS() ?? {};
    } catch {
      throw this.mistakeAt(
        Math.max(text.search(/[:-] +\*/), 0),
        'a value that begins with "*" refers to nothing. Write the value itself.',
      );
    }
  }

  /** An error that names the line of a setting, or of the nearest one around it that is there. */
  mistake(keys: readonly PropertyKey[], message: string): InputError {
    const parent = this.document.getIn(keys.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find((pair) => String(pair.key) === String(keys.at(-1)))?.key
      : this.document.getIn(keys, true);
    return isNode(node) || keys.length === 0
      ? this.mistakeAt((isNode(node) && node.range?.[0]) || 0, message)
      : this.mistake(keys.slice(0, -1), message);
  }

  /** Paths are relative to the rubric, and may be written with either slash. */
  pathOf(written: string): string {
    return resolve(dirname(this.path), written.replaceAll('\\', '/'));
  }

  /** The text of a file that a setting names. */
  fileAt(keys: readonly PropertyKey[], path: string, what: 'notes' | 'test file' | 'source file'): string {
    try {
      return withPlainLineEnds(decode(readNamedFile(path, what)).text);
    } catch (error) {
      throw error instanceof InputError
        ? this.mistake(
            keys,
            error.message.replace(/^./, (first) => first.toLowerCase()),
          )
        : error;
    }
  }

  private mistakeAt(offset: number, message: string): InputError {
    return new InputError(`${this.path}, line ${this.lines.linePos(offset).line}: ${message}`);
  }
}
