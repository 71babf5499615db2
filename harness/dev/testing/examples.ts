import { readdirSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect } from 'chai';
import ts from 'typescript';
import { disagreements, type Example } from '../measure/labels';
import { BOARD, GRID, textOf } from './files';
import { gradingTests, losses } from './grading';

/** Runs a reproduction as a student's own test would, outside the sandbox. */
export function paste(code: string, files: Record<string, string>) {
  const loaded = new Map<string, object>();
  const silent = new Proxy({}, { get: () => () => undefined });
  const load = (specifier: string) => {
    const name = `${specifier.replace(/^\.\/|\.[jt]s$/g, '')}.ts`;
    if (!loaded.has(name)) {
      loaded.set(name, {});
      const javaScript = ts.transpile(files[name] ?? '', {
        module: ts.ModuleKind.CommonJS,
        target: ts.ScriptTarget.ES2022,
      });
      new Function('exports', 'require', 'console', javaScript)(loaded.get(name), load, silent);
    }
    return loaded.get(name);
  };
  runInNewContext(
    ts.transpile(code, { target: ts.ScriptTarget.ES2022 }),
    Object.assign({ expect }, ...['Cell', 'LifeBoard', 'LifeCell', 'LifeGrid'].map(load)),
  );
}

/** What a student is told for each diagnosis. */
const WORDING = {
  'not-implemented': /is not written yet|has no field/,
  'wrong-rule': /A (live|dead) cell with .* live neighbours? (survives|dies|is born|stays dead), but should/,
  'counts-self': /counts itself as one of its own neighbours/,
  'missing-neighbours':
    /leaves out its .*neighbours?|end up with no neighbours|holding none of the board|does not always look at all/,
  'duplicate-neighbours': /counts .* more than once/,
  'wraps-around': /Your board wraps around: .* between the (top row|left column)/,
  'border-ignored':
    /the cells of the .* (never change|behave as though they had no neighbours)|(No cell counts|never count) the cells of the/,
  'off-board-access': /reaches for a cell beyond the edge of the board|uses a neighbour that is not there/,
  'updates-in-place': /not all change at once|plan\(\) changes whether a cell is alive/,
  'stale-next-state': /an old one is left over and used/,
  'swapped-axes': /ows and columns are exchanged|the other way round/,
  'returns-new-array': /but leaves the array that it is given as it was/,
  'keeps-argument': /(changes|keeps hold of|ties the board to) the array that it is given/,
  'shared-cells': /the same cell stands in several places/,
  'static-state': /Two boards get in each other's way|All of your cells share one/,
  'never-finishes': /ran for far too long|kept calling itself|kept using more memory/,
};

/** Declares a test for each example. */
export function itGradesAsLabelled(examples: Example[]) {
  const grading = gradingTests();

  for (const { assignment, name, folder, label } of examples) {
    grading(`${assignment}/${name} gets the verdicts of its label`, folder, (result) => {
      expect(disagreements(result, label)).to.deep.equal({
        missed: [],
        overcharged: [],
        reviewed: [],
        unnamed: [],
        misnamed: [],
      });
      const files = Object.fromEntries(readdirSync(folder).map((file) => [file, textOf(folder, file)]));
      for (const { id, status, message, blockedBy, diagnosis, followsFrom, evidence } of result.criteria) {
        if (status === 'blocked') {
          expect(losses(result)[blockedBy as string], `what blocks ${id}`).to.match(/^fail/);
        }
        if (diagnosis && !followsFrom) expect(message, id).to.match(WORDING[diagnosis]);
        if (status === 'fail' && !followsFrom && !/is (missing|empty)/.test(message as string)) {
          expect(evidence?.source, `the lines of ${id}`).to.have.length.within(1, 3);
          for (const { note } of evidence?.source ?? []) expect(note, `a line of ${id}`).to.match(/\w/);
        }
        if (status !== 'pass') expect(message, id).to.match(/\w.*\S$/s);
        if (!evidence?.code?.includes('expect(') || diagnosis === 'never-finishes') continue;
        expect(() => paste(evidence.code as string, files), `the reproduction of ${id}`).to.throw();
        if (!evidence.code.includes('cellThatIs')) {
          paste(evidence.code, assignment === 'life-board' ? BOARD : GRID);
        }
      }
    });
  }
}
