// Mocha's own entry point needs Node or a browser. The parts that run tests need neither, but have no types.
declare module 'mocha/lib/runner.js' {
  export { Runner } from 'mocha';
}
declare module 'mocha/lib/suite.js' {
  export { Suite } from 'mocha';
}
declare module 'mocha/lib/context.js' {
  export { Context } from 'mocha';
}
declare module 'mocha/lib/interfaces/bdd.js' {
  export function bddInterface(root: Mocha.Suite): void;
}
declare module 'assert/' {
  export { default } from 'node:assert';
}
declare module 'util/' {
  export { default } from 'node:util';
}
