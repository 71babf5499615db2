import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type * as Istanbul from 'istanbul-lib-instrument';
import type { Game } from '../../spec/life/game';
import { compile, withScripts } from '../compile/compile';
import { toolPath } from '../coverage/tools';
import { assignmentNamed } from '../intake/assignment';
import type { Submission } from '../intake/submission';
import { sandboxFor } from '../sandbox/sandbox';
import { defaultRubric } from '../score/rubric';
import { withoutDemonstrations } from './demonstrations';
import { runSuite } from './suites';

type SourceMap = NonNullable<Parameters<Istanbul.Instrumenter['instrumentSync']>[2]>;

/** Runs the spec, in the same sandbox, on code that has istanbul's counters. Gives their values as nyc reads them. */
export async function specCoverage(
  submission: Submission,
  project: string,
  game: Game,
): Promise<{ counts: string } | { syntaxError: string }> {
  const assignment = { ...assignmentNamed(submission.assignment), game };
  const { createInstrumenter } = createRequire(__filename)(
    toolPath(project, 'istanbul-lib-instrument'),
  ) as typeof Istanbul;
  const instrumenter = createInstrumenter({ esModules: false });
  const unreached: Record<string, unknown> = {};
  const original = await withoutDemonstrations(assignment, compile(assignment, submission.files));
  let isUnreadable = original.problems.some(({ kind }) => kind === 'syntax');
  const compilation = withScripts(original, ({ file: name, javaScript, map }) => {
    const file = submission.files.find((each) => each.name === name && each.path !== '');
    if (!file) return javaScript;
    const path = resolve(project, file.path);
    try {
      const counted = instrumenter.instrumentSync(javaScript, path, {
        ...(JSON.parse(map) as SourceMap),
        sources: [path],
      });
      unreached[path] = instrumenter.lastFileCoverage();
      return counted;
    } catch {
      // Some type errors, such as two constructors, also give JavaScript that cannot be read.
      isUnreadable = true;
      return javaScript;
    }
  });
  if (isUnreadable) {
    const [{ file, line, message }] = [
      ...original.advice,
      ...original.problems.map((each) => ({ ...each, message: each.text })),
    ];
    return { syntaxError: `${file}, line ${line}: ${message}` };
  }
  const sandbox = sandboxFor(assignment, compilation);
  await runSuite(assignment, sandbox, defaultRubric(assignment).seed);
  return { counts: JSON.stringify({ ...unreached, ...(JSON.parse(sandbox.coverage()) as object) }) };
}
