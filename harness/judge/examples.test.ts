import { readdirSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect } from 'chai';
import ts from 'typescript';
import { DIAGNOSES } from '../../spec/diagnose/finding';
import { disagreements, examplesIn } from '../measure/labels';
import { BOARD, BOARD_TEMPLATE, GRID, GRID_TEMPLATE, textOf } from '../testing/files';
import { gradingTests, losses } from '../testing/grading';

/** Runs a reproduction as a student's own test would, outside the sandbox. */
function paste(code: string, files: Record<string, string>) {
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
  runInNewContext(code, Object.assign({ expect }, ...['LifeBoard', 'LifeCell', 'LifeGrid'].map(load)));
}

/** What a student is told for each diagnosis. */
const WORDING = {
  'not-implemented': /is not written yet|has no field/,
  'wrong-rule': /A (live|dead) cell with .* live neighbours? (survives|dies|is born|stays dead), but should/,
  'counts-self': /counts itself as one of its own neighbours/,
  'missing-neighbours': /leaves out its .*neighbours?|never given any neighbours/,
  'duplicate-neighbours': /counts .* more than once/,
  'wraps-around': /Your board wraps around: it joins the (top row|left column)/,
  'border-ignored': /The cells of the .* (do not follow their neighbours|are never counted)/,
  'off-board-access': /reaches for a cell beyond the edge of the board/,
  'updates-in-place': /change one at a time|plan\(\) changes whether a cell is alive/,
  'stale-next-state': /an old one is left over and used/,
  'swapped-axes': /ows and columns are exchanged|the other way round/,
  'returns-new-array': /but leaves the array that it is given as it was/,
  'keeps-argument': /(changes|keeps hold of|ties the board to) the array that it is given/,
  'shared-cells': /the same cell stands in several places/,
  'static-state': /Two boards get in each other's way|All of your cells share one/,
  'never-finishes': /ran for far too long|kept calling itself|kept using more memory/,
};

describe('the example class', () => {
  const grading = gradingTests();
  const examples = examplesIn();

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
        if (status !== 'pass') expect(message, id).to.match(/\w.*\S$/s);
        if (!evidence?.code?.includes('expect(') || diagnosis === 'never-finishes') continue;
        expect(() => paste(evidence.code as string, files), `the reproduction of ${id}`).to.throw();
        paste(evidence.code, assignment === 'life-board' ? BOARD : GRID);
      }
    });
  }

  it('shows every diagnosis', () => {
    expect([...new Set(examples.flatMap(({ label }) => label.diagnoses))]).to.have.members(
      Object.keys(DIAGNOSES),
    );
  });
});

describe('the templates', () => {
  const grading = gradingTests();
  for (const [template, score] of [
    [BOARD_TEMPLATE, 8],
    [GRID_TEMPLATE, 10],
  ] as const) {
    grading(
      `${Object.keys(template)[1]} untouched earns compiles and signatures, and nothing else`,
      template,
      (result) => {
        expect(result.score).to.equal(score);
        expect(result.criteria.filter(({ points }) => points > 0).map(({ id }) => id)).to.deep.equal([
          'compiles',
          'signatures',
        ]);
        expect(result.gate).to.equal(undefined);
      },
    );
  }
});
