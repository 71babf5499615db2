// Records the calls that are made on the objects of a class.
import { isObject } from './contents';
import { isInstance, withNamesakes } from './members';
import { type Class, type Field, inspectedProgram } from './program';

/** A call of a method, or a read or write of an accessor or a field. */
export interface WatchedCall {
  /** The object that it was made on, or the class if the method is static. */
  readonly target: object;
  readonly member: string;
  readonly args: readonly unknown[];
  result: unknown;
  threw: boolean;
  /** The target's fields that had another value afterwards. It is known only with `fields`. */
  changed: string[];
  /** The watched calls that were made within this one. */
  readonly calls: WatchedCall[];
  /** Stands for the student's line that made the call. It is known only with `lines`. */
  readonly line: string;
}

export interface WatchOptions {
  /** Records just the member of this name. */
  readonly only?: string;
  /** Also records when one object reads or writes another's field, and which fields a call changes. */
  readonly fields?: boolean;
  readonly lines?: boolean;
  /** Makes a call that throws give `undefined`, so that its caller goes on. */
  readonly ignoresErrors?: boolean;
  /** Is told of each outermost call, just before it is made. */
  readonly onCall?: (call: WatchedCall) => void;
}

export interface Made {
  readonly object: object;
  readonly line: string;
  /** Whether it was made in a function that `map` or the like had called. It is known only with `lines`. */
  readonly isInCallback: boolean;
}

export interface Watch {
  /** The objects of the class that the student's code has made since the watch began, in order. */
  readonly made: readonly Made[];
  /** Does something, and gives the outermost calls on those objects, and on any others that are given. */
  callsDuring(action: () => unknown, ...others: object[]): WatchedCall[];
}

type Method = (...args: unknown[]) => unknown;

/** Begins to watch the objects that the student's code makes of a class. It ends any earlier watch. */
export function watch(Class: Class, options: WatchOptions = {}): Watch {
  const program = inspectedProgram();
  const made: Made[] = [];
  /** The calls that are under way, the innermost last. */
  const open: WatchedCall[] = [];
  let outermost: WatchedCall[] | undefined;

  /** Looking at the fields must not be recorded as a use of them. */
  const fieldsNow = (target: object): Field[] => {
    const recording = outermost;
    outermost = undefined;
    const fields = program.fieldsOf(target);
    outermost = recording;
    return fields;
  };

  const record = (target: object, member: string, args: unknown[], proceed: () => unknown): unknown => {
    if (!outermost) return proceed();
    const isWatched = (object?: object): boolean => object === Class || isInstance(object, Class);
    // The details are slow to take, so they are left out where the objects call each other.
    const isFromOutside = isWatched(target) && !isWatched(open.at(-1)?.target);
    const line = options.lines && isFromOutside ? currentPlace().line : '';
    const call: WatchedCall = {
      target,
      member,
      args,
      result: undefined,
      threw: false,
      changed: [],
      calls: [],
      line,
    };
    const before = options.fields && isFromOutside ? fieldsNow(target) : undefined;
    (open.at(-1)?.calls ?? outermost).push(call);
    if (open.length === 0) options.onCall?.(call);
    open.push(call);
    try {
      return (call.result = proceed());
    } catch (error) {
      call.threw = true;
      if (options.ignoresErrors && isFromOutside && !isEndless(error)) return undefined;
      throw error;
    } finally {
      open.pop();
      const hasChanged = ({ key, value }: Field): boolean =>
        !isObject(value) &&
        !Object.is(before?.find((field) => field.key === key)?.value ?? null, value ?? null);
      if (before) {
        call.changed = fieldsNow(target)
          .filter(hasChanged)
          .map(({ key }) => key);
      }
    }
  };

  const wrapMethods = (target: object): void => {
    for (const [member, descriptor] of methodsOf(target)) {
      if (options.only !== undefined && member !== options.only) continue;
      const wrapped = { ...descriptor };
      for (const part of ['value', 'get', 'set'] as const) {
        const method = descriptor[part] as Method | undefined;
        if (method) {
          wrapped[part] = (...args: unknown[]) =>
            record(target, member, args, () => method.apply(target, args));
        }
      }
      Reflect.defineProperty(target, member, wrapped);
    }
  };

  const wrapFields = (target: object): void => {
    for (const member of Object.keys(target)) {
      const found = Reflect.getOwnPropertyDescriptor(target, member);
      if (!found?.writable || typeof found.value === 'function') continue;
      let value: unknown = found.value;
      const isOwnUse = (): boolean => !outermost || open.at(-1)?.target === target;
      Reflect.defineProperty(target, member, {
        get: () => (isOwnUse() ? value : record(target, member, [], () => value)),
        set: (next: unknown) =>
          isOwnUse() ? (value = next) : record(target, member, [next], () => void (value = next)),
      });
    }
  };

  withNamesakes(Class).forEach(wrapMethods);
  program.onMade = (object) => {
    if (!isInstance(object, Class)) return;
    if (open.length === 0 || !isInstance(open.at(-1)?.target, Class)) {
      made.push({ object, line: '', isInCallback: false, ...(options.lines && currentPlace()) });
    }
    wrapMethods(object);
  };

  return {
    made,
    callsDuring(action, ...others) {
      if (options.fields) for (const { object } of made) wrapFields(object);
      others.forEach(wrapMethods);
      const calls = (outermost = []);
      try {
        action();
        return calls;
      } finally {
        [outermost, program.onMade] = [undefined, undefined];
      }
    },
  };
}

/** Endless recursion is no error to pass over. */
function isEndless(error: unknown): boolean {
  return error instanceof RangeError && /stack/.test(error.message);
}

const inherited = new WeakMap<object, Map<string, PropertyDescriptor>>();

/** An object's own methods and accessors, and those that it inherits from the student's classes. */
function methodsOf(owner: object | null): Map<string, PropertyDescriptor> {
  if (!owner || owner === Object.prototype || owner === Function.prototype) return new Map();
  const prototype = Reflect.getPrototypeOf(owner);
  if (prototype && !inherited.has(prototype)) inherited.set(prototype, methodsOf(prototype));
  const methods = new Map(prototype && inherited.get(prototype));
  for (const [member, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
    const isMethod = typeof (descriptor.value ?? descriptor.get ?? descriptor.set) === 'function';
    if (isMethod && member !== 'constructor') methods.set(member, descriptor);
    else methods.delete(member);
  }
  return methods;
}

/** The innermost frame of the student's in the stack. */
function currentPlace(): Omit<Made, 'object'> {
  const [, line = '', caller = ''] =
    /(student\/[^\n:]+:\d+:\d+).*\n(.*)/.exec(String(new Error().stack)) ?? [];
  return { line, isInCallback: /native|<anonymous>\)/.test(caller) };
}
