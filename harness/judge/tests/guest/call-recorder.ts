// Notes the calls that tests make on the student's code, so that a failure can be shown as code to paste.
import { isObject } from '../../inspect/contents';
import { authorOf } from '../../sandbox/guest/guard';
import { printout } from '../../sandbox/guest/platform';
import type { Trace } from '../../sandbox/guest/trace';
import { valueOf } from '../../sandbox/guest/values';
import type { LoggedCall, LoggedObject, Recording } from '../protocol';
import { isAssertion } from './failures';
import { classNameOf, codeFor, isPlainData, plainCopyOf } from './values-as-code';

const MOST_CALLS = 3000;
/** Only this many of the latest arrays and records are watched for changes by the test. */
const MOST_WATCHED = 3;

type Method = (this: unknown, ...args: unknown[]) => unknown;

export class CallRecorder {
  private calls: LoggedCall[] = [];
  private objects: object[] = [];
  private described: LoggedObject[] = [];
  private numbers = new Map<unknown, number>();
  /** Arrays and records that the student's code has seen, each with a copy from the end of the last call. */
  private copies = new Map<object, unknown>();
  private lastResult: unknown;
  /** Set while the student's code runs, since its own calls are not the test's. */
  private isInside = false;
  /** How many of its promises are still open. Meanwhile the calls are taken to be its own too. */
  private pending = 0;
  private readonly wrapped = new WeakSet<object>();

  constructor(private readonly trace: Trace) {}

  wrapExports(exports: object): object {
    if (typeof exports === 'function') return this.wrapFunction(exports as Method, exports.name);
    const entries = Object.entries(exports).map(([name, value]: [string, unknown]) => [
      name,
      typeof value === 'function'
        ? this.wrapFunction(value as Method, name === 'default' ? value.name : name)
        : value,
    ]);
    return {
      ...(Object.fromEntries(entries) as object),
      __esModule: Reflect.get(exports, '__esModule') as unknown,
    };
  }

  beginTest(): void {
    this.pending = 0;
    this.trace.ran.fill(0);
    printout.reset(true);
  }

  /** Gives a function that forgets all that has been recorded since now. */
  mark(): () => void {
    const [calls, objects, ran] = [this.calls.length, this.objects.length, this.trace.ran.slice()];
    return () => {
      for (const object of this.objects.splice(objects)) this.numbers.delete(object);
      [this.calls.length, this.described.length] = [calls, objects];
      this.copies.clear();
      this.trace.forgetSince(ran);
      printout.reset(true);
    };
  }

  statementsRun(): number[] {
    return this.trace.everRun();
  }

  /** @param error What the test has thrown, if it has. */
  recording(error?: unknown): Recording {
    const isWhole = this.calls.length < MOST_CALLS;
    return {
      calls: isWhole ? this.calls.map((call) => ({ ...call })) : undefined,
      objects: isWhole ? this.described.slice() : [],
      checked: isAssertion(error) && 'actual' in error ? this.codeForChecked(error.actual) : undefined,
      ran: this.trace.byMember(),
      output: printout.toString(),
    };
  }

  /** Finds the value that an assertion looked at among those that the calls gave or were given. */
  private codeForChecked(actual: unknown): string | undefined {
    const last = this.calls.at(-1);
    if (last && !last.threw && Object.is(actual, this.lastResult)) return '§last§';
    if (this.numbers.has(actual)) return `§${this.numbers.get(actual)}§`;
    const holders = [last?.gives, Number(/^§(\d+)§$/.exec(last?.on ?? '')?.[1] ?? NaN)].filter((each) =>
      Number.isInteger(each),
    ) as number[];
    for (const number of holders) {
      const holder = this.objects[number] as Record<string, unknown>;
      const keys = (Array.isArray(holder) ? ['length'] : Object.keys(holder)).filter((key) =>
        Object.is(holder[key], actual),
      );
      if (keys.length === 1) return `§${number}§.${keys[0]}`;
      if (Array.isArray(actual) && this.yieldsJust(holder, actual)) return `[...§${number}§]`;
    }
    return undefined;
  }

  /** Whether an object has an iterator of the student's, which gives just these items. */
  private yieldsJust(holder: object, items: readonly unknown[]): boolean {
    if (authorOf(Reflect.get(holder, Symbol.iterator)) !== 'student') return false;
    this.isInside = true;
    const isSame = valueOf(() => {
      let count = 0;
      for (const item of holder as Iterable<unknown>) {
        if (count === items.length || item !== items[count++]) return false;
      }
      return count === items.length;
    });
    this.isInside = false;
    return isSame === true;
  }

  private wrapFunction(original: Method, name: string): object {
    this.wrapMembers(original);
    const proxy: Method = new Proxy(original, {
      apply: (_, self, args: unknown[]) =>
        this.record({ kind: 'call', member: name }, args, () => original.apply(self, args)),
      construct: (_, args: unknown[], Target) =>
        this.record({ kind: 'new', member: name }, args, () =>
          Reflect.construct(original, args, Target === proxy ? original : Target),
        ) as object,
    });
    return proxy;
  }

  /** Wraps the methods and accessors of an object or a class of the student's, and those that it inherits. */
  private wrapMembers(owner: object | null): void {
    if (!owner || this.wrapped.has(owner)) return;
    this.wrapped.add(owner);
    const record = this.record.bind(this);
    for (const [member, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      for (const [part, kind] of [
        ['value', 'call'],
        ['get', 'get'],
        ['set', 'set'],
      ] as const) {
        const method = descriptor[part] as Method;
        if (
          member === 'constructor' ||
          !descriptor.configurable ||
          [undefined, 'tests'].includes(authorOf(method))
        ) {
          continue;
        }
        descriptor[part] = function (this: object, ...args: unknown[]) {
          return record({ kind, member, target: this }, args, () => method.apply(this, args));
        };
        Reflect.defineProperty(owner, member, descriptor);
      }
    }
    const prototype = Reflect.getPrototypeOf(owner);
    if (prototype && authorOf(typeof prototype === 'function' ? prototype : prototype.constructor)) {
      this.wrapMembers(prototype);
    }
  }

  private record(
    { kind, member, target }: Pick<LoggedCall, 'kind' | 'member'> & { target?: object },
    args: unknown[],
    proceed: () => unknown,
  ): unknown {
    if (this.isInside || this.pending > 0) return proceed();
    this.isInside = true;
    let call: LoggedCall | undefined;
    try {
      if (this.calls.length < MOST_CALLS) {
        this.noteChanges();
        const on = target && (typeof target === 'function' ? target.name : this.variableFor(target));
        this.calls.push((call = { kind, on, member, args: args.map((arg) => this.variableFor(arg)) }));
      }
      this.trace.enter(kind === 'new' ? 'constructor' : member);
      const result = proceed();
      if (call && result instanceof Promise) return this.whenSettled(call, result);
      this.noteResult(call, result);
      return result;
    } catch (error) {
      if (call) call.threw = true;
      throw error;
    } finally {
      for (const object of this.copies.keys()) this.copies.set(object, plainCopyOf(object));
      this.trace.leave();
      this.isInside = false;
    }
  }

  private noteResult(call: LoggedCall | undefined, result: unknown): void {
    this.lastResult = result;
    if (call && isObject(result)) call.gives = this.numbers.get(result) ?? this.add(result, undefined);
  }

  private async whenSettled(call: LoggedCall, promise: Promise<unknown>): Promise<unknown> {
    call.isAsync = true;
    this.pending++;
    try {
      const result = await promise;
      this.noteResult(call, result);
      return result;
    } catch (error) {
      call.threw = true;
      throw error;
    } finally {
      this.pending = Math.max(this.pending - 1, 0);
    }
  }

  private variableFor(value: unknown): string {
    const known = (object: object): string | undefined =>
      this.numbers.has(object) ? `§${this.numbers.get(object)}§` : undefined;
    if (typeof value !== 'object' || value === null) return codeFor(value);
    return known(value) ?? `§${this.add(value, codeFor(value, known))}§`;
  }

  private add(object: object, code: string | undefined): number {
    this.numbers.set(object, this.objects.length);
    this.described.push({ className: classNameOf(object), code });
    if (code === undefined && !isPlainData(object)) this.wrapMembers(object);
    if (isPlainData(object)) this.copies.set(object, undefined);
    if (this.copies.size > MOST_WATCHED) this.copies.delete(this.copies.keys().next().value as object);
    return this.objects.push(object) - 1;
  }

  /** A test may change an array between two calls, to see whether the student's code has kept it. */
  private noteChanges(): void {
    const compare = (path: string, before: unknown, now: unknown): void => {
      if (!isPlainData(before) || !isPlainData(now)) {
        if (before !== now) {
          this.calls.push({ kind: 'change', member: `${path} = ${codeFor(now)}`, args: [] });
        }
        return;
      }
      const isArray = Array.isArray(now);
      for (const key of Object.keys(now)) {
        compare(isArray ? `${path}[${key}]` : `${path}.${key}`, before[key], now[key]);
      }
      if (isArray && now.length < Number(before.length)) compare(`${path}.length`, before.length, now.length);
    };
    for (const [object, copy] of this.copies) {
      if (copy !== undefined && JSON.stringify(copy) !== JSON.stringify(plainCopyOf(object) ?? copy)) {
        compare(`§${this.numbers.get(object)}§`, copy, object);
      }
    }
  }
}
