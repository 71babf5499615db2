import { isObject } from '../../inspect/contents';

const MOST_ITEMS = 30;
const DEEPEST = 2;

/** A value much as Node's console would show it, cut short where it is deep or long. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === 'string') return depth === 0 ? value : JSON.stringify(value);
  if (typeof value === 'function') return '[Function]';
  if (!isObject(value)) return String(value);
  if (isError(value)) return `${String(value.name)}: ${String(value.message)}`;
  const isArray = Array.isArray(value);
  const name = isArray
    ? 'Array'
    : String((value.constructor as { name?: unknown } | undefined)?.name ?? 'Object');
  if (depth > DEEPEST) return `[${name}]`;
  const keys = Object.keys(value);
  const items = keys
    .slice(0, MOST_ITEMS)
    .map((key) => (isArray ? '' : `${key}: `) + show(Reflect.get(value, key), depth + 1))
    .concat(keys.length > MOST_ITEMS ? ['…'] : []);
  return isArray
    ? `[ ${items.join(', ')} ]`
    : `${name === 'Object' ? '' : `${name} `}{ ${items.join(', ')} }`;
}

export function isError(value: unknown): value is Error {
  return Object.prototype.toString.call(value) === '[object Error]';
}

const MOST_CHARACTERS = 2000;
const MOST_LINES = 40;

/** What the student's code prints. Until somebody listens, printing costs next to nothing. */
export class Printout {
  private text = '';
  private lines = 0;
  private isCut = false;
  private isListening = false;

  reset(listening: boolean): void {
    [this.text, this.lines, this.isCut, this.isListening] = ['', 0, false, listening];
  }

  print(values: unknown[]): void {
    if (!this.isListening || this.isCut) return;
    const line = values.map((value) => show(value).slice(0, MOST_CHARACTERS + 1)).join(' ');
    this.isCut = ++this.lines > MOST_LINES || this.text.length + line.length > MOST_CHARACTERS;
    if (this.lines <= MOST_LINES) {
      this.text += `${line.slice(0, Math.max(MOST_CHARACTERS - this.text.length, 0))}\n`;
    }
  }

  toString(): string {
    return this.isCut ? `${this.text}(The rest of the output was cut.)\n` : this.text;
  }
}
