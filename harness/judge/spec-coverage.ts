import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type * as Istanbul from 'istanbul-lib-instrument';
import { compile } from '../compile/compile';
import { assignmentNamed } from '../intake/assignment';
import type { Submission } from '../intake/submission';
import { defaultRubric } from '../score/rubric';
import { runSuite } from './suites';
import { sandboxFor } from '../sandbox/sandbox';
import { toolPath } from '../coverage/tools';

type SourceMap = NonNullable<Parameters<Istanbul.Instrumenter['instrumentSync']>[2]>;

/** Runs the spec, in the same sandbox, on code that has istanbul's counters. Gives their values as nyc reads them. */
export async function specCoverage(submission: Submission, project: string): Promise<string> {
  const assignment = assignmentNamed(submission.assignment);
  const { createInstrumenter } = createRequire(__filename)(
    toolPath(project, 'istanbul-lib-instrument'),
  ) as typeof Istanbul;
  const instrumenter = createInstrumenter({ esModules: false });
  const unreached: Record<string, unknown> = {};
  const compilation = compile(assignment, submission.files, (name, javaScript, map) => {
    const file = submission.files.find((each) => each.name === name && each.path !== '');
    if (!file) return javaScript;
    const path = resolve(project, file.path);
    const counted = instrumenter.instrumentSync(javaScript, path, {
      ...(JSON.parse(map) as SourceMap),
      sources: [path],
    });
    unreached[path] = instrumenter.lastFileCoverage();
    return counted;
  });
  const sandbox = sandboxFor(assignment, compilation);
  await runSuite(assignment, sandbox, defaultRubric(assignment).seed);
  return JSON.stringify({ ...unreached, ...(JSON.parse(sandbox.coverage()) as object) });
}
