import { join } from 'node:path';
import { expect } from 'chai';
import fc from 'fast-check';
import ts from 'typescript';
import { compile } from '../compile/compile';
import { assignmentNamed } from '../intake/assignment';
import { readSubmission } from '../intake/input';
import { examplesIn } from '../measure/labels';
import { PACKAGE_ROOT } from '../package';
import { sandboxFor } from '../sandbox/sandbox';
import { mochaFor, runSuite } from './suites';

describe('for the author of a criterion', () => {
  it('a misspelt criterion, criterion id or sandbox call does not compile', () => {
    const lines = [
      "import type { CriterionId } from './charge/tables'; import { calls } from './life-board/calls';",
      "import * as criteria from './life-board/criteria'; import type { CallLog } from './observe/call-log';",
      "declare const log: CallLog; const id: CriterionId = 'birth-rule'; log.call(calls.step()); criteria.birthRule;",
      "const misspelt: CriterionId = 'birht-rule';",
      'criteria.birhtRule;',
      'log.call(calls.setp());',
      "log.call(['setp']);",
    ];
    const file = join(PACKAGE_ROOT, 'spec', 'draft.ts');
    const options = { strict: true, skipLibCheck: true, module: ts.ModuleKind.NodeNext, types: [] };
    const host = ts.createCompilerHost(options);
    const { readFile } = host;
    host.readFile = (path) => (path === file ? lines.join('\n') : readFile(path));
    const program = ts.createProgram([file], options, host);
    const source = program.getSourceFile(file) as ts.SourceFile;
    const errors = program
      .getSemanticDiagnostics(source)
      .map(({ start = 0 }) => source.getLineAndCharacterOfPosition(start).line + 1);
    expect(errors).to.deep.equal([4, 5, 6, 7]);
  });

  // The endless loops need a worker's stack and are slow, and the other examples cover the same checks.
  const examples = examplesIn().filter(
    ({ name }, index) => !/^right-|never-ends/.test(name) && index % 3 === 0,
  );
  for (const [seed, { assignment: id, name, folder }] of examples.entries()) {
    it(`the order of the criteria changes no verdict on ${id}/${name}`, async () => {
      const assignment = assignmentNamed(id);
      const compilation = compile(assignment, (await readSubmission(folder)).files);
      const verdicts = async () => {
        const sandbox = sandboxFor(assignment, compilation);
        const { verdicts: found } = await runSuite(assignment, sandbox, 1).finally(() => sandbox.close());
        return Object.fromEntries(
          [...found].map(([key, { status, blockedBy, message }]) => [key, [status, blockedBy, message]]),
        );
      };
      const [suite] = mochaFor(assignment).suite.suites;
      const [declared, expected] = [suite.suites, await verdicts()];
      [suite.suites] = fc.sample(fc.noBias(fc.shuffledSubarray(declared, { minLength: declared.length })), {
        seed,
        numRuns: 1,
      });
      expect(await verdicts().finally(() => (suite.suites = declared))).to.deep.equal(expected);
    });
  }
});
