#!/usr/bin/env node
// This file keeps to syntax that an old Node can read, so that it can say which Node is needed.
import { createRequire } from 'module';
import { nodeProblem } from './node-version';

const problem = nodeProblem(process.versions.node);
if (problem) {
  console.error(problem);
  process.exitCode = 2;
} else {
  const load = createRequire(__filename);
  // A student waits for the worker, so it starts before the rest of the command is loaded.
  const judges =
    process.argv[2] === 'check'
      ? (load('../judges') as typeof import('../judges')).startJudges(1)
      : undefined;
  (load('./main') as typeof import('./main')).start(judges);
}
