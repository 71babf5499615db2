// A small `describe`, `it` and hooks. Mocha itself needs Node or a browser.
type Body = (this: object, done: (error?: unknown) => void) => unknown;
type Hook = 'before' | 'after' | 'beforeEach' | 'afterEach';

interface Suite extends Record<Hook, Body[]> {
  readonly title: string;
  readonly context: object;
  /** What came of its `before` hooks, once they have run. */
  started?: Promise<void>;
}

export interface Test {
  readonly title: string;
  readonly body: Body;
  /** From the outermost in. */
  readonly suites: readonly Suite[];
}

/** Is thrown by `this.skip()`. */
export const SKIPPED = Object.freeze({});

/** Time limits and retries do nothing: each test has a budget in steps. */
const SETTINGS = {
  timeout: () => SETTINGS,
  slow: () => SETTINGS,
  retries: () => SETTINGS,
  skip(): never {
    throw SKIPPED as unknown;
  },
};

/**
 * The functions that a test file declares its tests with, and the list that they fill.
 * @param goesOn Whether a `describe` whose own body throws becomes one failing test, so that the rest still count.
 */
export function collector(goesOn: boolean): { tests: Test[]; names: Record<string, unknown> } {
  const suite = (title: string, context: object): Suite => ({
    title,
    context: Object.create(context) as object,
    before: [],
    after: [],
    beforeEach: [],
    afterEach: [],
  });
  const [tests, open] = [[] as Test[], [suite('', SETTINGS)]];
  const skip = (): object => SETTINGS;
  const describe = (title: string, body?: Body): object => {
    open.push(suite(String(title), open[open.length - 1].context));
    try {
      body?.call(open[open.length - 1].context, skip);
    } catch (error) {
      if (!goesOn) throw error;
      it('', () => {
        throw error;
      });
    }
    open.pop();
    return SETTINGS;
  };
  const it = (title: string, body?: Body): object => {
    if (body) {
      tests.push({
        title: [...open.map((each) => each.title), String(title)].filter(Boolean).join(' › '),
        body,
        suites: [...open],
      });
    }
    return SETTINGS;
  };
  const hook =
    (name: Hook) =>
    (...args: unknown[]): void =>
      void open[open.length - 1][name].push(args.at(-1) as Body);
  // An `only` that was left in must not cost the other tests.
  for (const declare of [describe, it]) Object.assign(declare, { only: declare, skip });
  const hooks = {
    before: hook('before'),
    after: hook('after'),
    beforeEach: hook('beforeEach'),
    afterEach: hook('afterEach'),
  };
  return {
    tests,
    names: { describe, context: describe, it, specify: it, xdescribe: skip, xit: skip, ...hooks },
  };
}

function call(body: Body, { context }: Suite): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const result = body.call(context, (error) => (error ? reject(error as Error) : resolve(undefined)));
    if (body.length === 0) resolve(result);
  });
}

async function callAll(hook: Hook, suites: readonly Suite[]): Promise<void> {
  for (const suite of suites) for (const body of suite[hook]) await call(body, suite);
}

/** @param next The test that runs after this one, which says whose `after` hooks are due. */
export async function runTest({ body, suites }: Test, next: Test | undefined): Promise<void> {
  try {
    for (const suite of suites) await (suite.started ??= callAll('before', [suite]));
    await callAll('beforeEach', suites);
    await call(body, suites[suites.length - 1]);
  } finally {
    await callAll('afterEach', suites.toReversed());
    await callAll('after', suites.filter((suite) => !next?.suites.includes(suite)).reverse());
  }
}
