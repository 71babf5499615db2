import { readdirSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect } from 'chai';
import ts from 'typescript';
import { DIAGNOSES } from '../../spec/verdict';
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
      for (const { id, status, message, blockedBy, diagnosis, evidence } of result.criteria) {
        if (status === 'blocked')
          expect(losses(result)[blockedBy as string], `what blocks ${id}`).to.match(/^fail/);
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
