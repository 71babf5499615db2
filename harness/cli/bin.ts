#!/usr/bin/env node
// This file keeps to syntax that an old Node can read, so that it can say which Node is needed.
import { createRequire } from 'module';
import { nodeProblem } from './node-version';

const problem = nodeProblem(process.versions.node);
if (problem) {
  console.error(problem);
  process.exitCode = 2;
} else {
  (createRequire(__filename)('./main') as typeof import('./main')).start();
}
