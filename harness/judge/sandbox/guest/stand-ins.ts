// What student code gets in place of things that the sandbox does not have. None reaches outside it.
import type { Probe } from '../../compile/program';
import type { Printout } from './printing';

/** A timer never fires, and the clock is the sandbox's own. */
export function nodeNames(printout: Printout): ReturnType<Probe['standIns']> {
  const nothing = (): number => 0;
  const stream = { write: (text: unknown): boolean => (printout.print([text]), true) };
  const exit = (): never => {
    throw new Error('process.exit cannot be used here.');
  };
  const hrtime = Object.assign(() => [0, Date.now()], { bigint: () => BigInt(Date.now()) });
  return {
    process: {
      stdout: stream,
      stderr: stream,
      env: {},
      argv: [],
      exit,
      hrtime,
      uptime: nothing,
      nextTick: nothing,
    },
    performance: { now: () => Date.now(), mark: nothing, measure: nothing },
    setTimeout: nothing,
    setInterval: nothing,
    setImmediate: nothing,
    clearTimeout: nothing,
    clearInterval: nothing,
    queueMicrotask: nothing,
  };
}

/** `assert` and the clock work. Any other module is empty, so it fails only where it is used. */
export function nodeModule(printout: Printout, specifier: string): object {
  if (!/^(node:)?assert\b/.test(specifier)) {
    return /^(node:)?perf_hooks$/.test(specifier) ? { performance: nodeNames(printout).performance } : {};
  }
  const ok = (holds: unknown, message: unknown = 'An assertion failed.'): void => {
    if (!holds) throw new Error(String(message));
  };
  const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);
  const equal = (a: unknown, b: unknown, message?: unknown): void => ok(same(a, b), message);
  const notEqual = (a: unknown, b: unknown, message?: unknown): void => ok(a !== b, message);
  const fail = (message?: unknown): void => ok(false, message);
  return Object.assign(ok, {
    ok,
    assert: ok,
    strict: ok,
    fail,
    equal,
    strictEqual: equal,
    deepEqual: equal,
    deepStrictEqual: equal,
    notEqual,
    notStrictEqual: notEqual,
  });
}

/** The handout allows `Intl`, which QuickJS lacks. No criterion looks at text, so plain forms will do. */
export function plainIntl(): object {
  class Plain {
    format = (...values: unknown[]): string => values.flat().join(' ');
    formatToParts = (value: unknown): object[] => [{ type: 'literal', value: String(value) }];
    compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
    select = (count: number): string => (count === 1 ? 'one' : 'other');
    segment = (text: string): object[] => [...text].map((segment, index) => ({ segment, index }));
    of = (code: string): string => code;
    resolvedOptions = (): object => ({ locale: 'en', timeZone: 'UTC' });
  }
  // Some of these may be called without `new`.
  function make(): Plain {
    return new Plain();
  }
  const names =
    'NumberFormat DateTimeFormat RelativeTimeFormat ListFormat Collator PluralRules Segmenter DisplayNames Locale';
  return {
    ...Object.fromEntries(names.split(' ').map((name) => [name, make])),
    getCanonicalLocales: (locales: unknown) => [locales].flat(),
  };
}
