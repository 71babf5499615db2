// What a test file can use besides the language.

/** The names that a test file may use without importing them. */
export const MOCHA_NAMES =
  'describe,context,it,specify,xdescribe,xcontext,xit,xspecify,before,after,beforeEach,afterEach';

/** The module that holds Node's `assert` and `util`. It is large, so it is there only for tests that need it. */
export const NODE_MODULES = 'node modules';
export const FROM_NODE = ['assert', 'assert/strict', 'util', 'util/types'];
export const INSPECT = 'lifegrade/inspect';

/** Whether a module is one of the grader's own, such as `lifegrade/inspect`. */
export function isOurLibrary(specifier: string): boolean {
  return /^lifegrade\/(inspect|life|cells)$/.test(specifier);
}

export const LIBRARIES = [
  'mocha',
  'chai',
  'chai/register-should',
  'chai/register-expect',
  'chai/register-assert',
  'fast-check',
  'perf_hooks',
  'process',
  'timers/promises',
  ...FROM_NODE,
];

export function libraryName(specifier: string): string {
  return specifier.replace(/^node:|(?<=^chai\/.*)\.js$/, '');
}
