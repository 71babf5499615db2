import { createContext, runInContext } from 'node:vm';
import { expect } from 'chai';
import { operations as boardDriver } from '../../../spec/life-board/driver';
import { operations as gridDriver } from '../../../spec/life-grid/driver';
import { compile } from '../../compile/compile';
import { assignmentNamed } from '../../intake/assignment';
import { readSubmission } from '../../intake/input';
import { runSuite } from '../../judge/suites';
import { disagreements, examplesIn } from '../../measure/labels';
import { Sandbox } from '../sandbox';
import { Session } from './session';
import { settingAsJson } from './setting';

/** Between them, these take the driver through all its ways of looking at a submission. */
const NAMES =
  /hash-fields|stand-in|closure|module-map|counts-neighbours|rebinds|keeps-array|first-row|misnamed|own-list|stale-after-toggle|toggle-only-revives|unfinished-cell|gaps|protected-fields/;

// The viewer runs the same files in a browser, so they may rely on nothing that is QuickJS's alone.
describe('the driver, on V8', () => {
  for (const { assignment: id, name, folder, label } of examplesIn().filter((each) =>
    NAMES.test(each.name),
  )) {
    it(`reaches the labelled verdicts on ${id}/${name}`, async () => {
      const assignment = assignmentNamed(id);
      const compilation = compile(assignment, (await readSubmission(folder)).files);
      const { modules } = compilation.program;
      const context = createContext({});
      const setting = settingAsJson(assignment);
      const session = new Session(
        runInContext('globalThis', context),
        id === 'life-board' ? boardDriver : gridDriver,
        setting,
      );
      for (const { code, ...module } of modules) {
        session.define(
          JSON.stringify(module),
          runInContext(code, context, { filename: `student/${module.file}` }),
        );
      }
      const engine = {
        isSpent: false,
        run: (request) => ({ reply: session.run(request), steps: 0 }),
        aftermath: () => session.aftermath(),
        coverage: () => session.coverage(),
        close: () => undefined,
      };
      const sandbox = new Sandbox(compilation, { stock: async () => undefined, start: () => engine });
      const criteria = [...(await runSuite(assignment, sandbox, 2)).verdicts].map(([criterion, verdict]) => ({
        ...verdict,
        id: criterion,
      }));
      expect(Object.values(disagreements({ criteria } as never, label)).flat()).to.deep.equal([]);
    });
  }
});
