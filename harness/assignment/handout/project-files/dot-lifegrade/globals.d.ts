// What your code may use besides the standard ES2022 library. The grader compiles against the same list.

declare const console: Record<
  | 'log'
  | 'info'
  | 'debug'
  | 'warn'
  | 'error'
  | 'trace'
  | 'table'
  | 'dir'
  | 'assert'
  | 'clear'
  | 'count'
  | 'countReset'
  | 'group'
  | 'groupCollapsed'
  | 'groupEnd'
  | 'time'
  | 'timeLog'
  | 'timeEnd',
  (...data: unknown[]) => void
>;

declare function structuredClone<T>(value: T): T;
