import { join } from 'node:path';
import { expect } from 'chai';
import ts from 'typescript';
import { builtInRubric } from '../built-ins';
import { readSubmission } from '../course/intake/input';
import { BOARD, edited, fileOf, folderOf, GRID, textOf } from '../dev/testing/files';
import { criterionIn, gradeOf, gradingTests, lifegrade, losses, sharedJudges } from '../dev/testing/grading';
import { PACKAGE_ROOT } from '../package';
import { concernsAbout } from '../reports/attention';

const SPEC = join(PACKAGE_ROOT, 'spec', 'life-board', 'checks');
const IN_PLACE_BOARD = edited(BOARD, ['cell.plan();', '{ cell.plan(); cell.act(); }']);

describe('a file of the spec', () => {
  const copies = ['simultaneous-update', 'no-position'];
  const folder = folderOf({
    'rubric.yaml': `criteria:\n${copies.map((id) => `  - { id: my-${id}, points: 2, tests: checks/${id}.ts, partial: false }`).join('\n')}`,
    ...Object.fromEntries(copies.map((id) => [`checks/${id}.ts`, textOf(SPEC, `${id}.spec.ts`)])),
  });
  const grading = gradingTests({ rubric: join(folder, 'rubric.yaml') });

  grading("works as a criterion of an instructor's own", BOARD, (result) =>
    expect(result.score).to.equal(104),
  );

  grading(
    'fails there what it fails in the spec, with code to paste and a line',
    edited(IN_PLACE_BOARD, ['private alive = false;', 'private alive = false; private id = Math.random();']),
    (result) => {
      expect(losses(result)).to.include.keys(
        'simultaneous-update',
        'my-simultaneous-update',
        'no-position',
        'my-no-position',
      );
      const { evidence } = criterionIn(result, 'my-simultaneous-update');
      expect(evidence?.code).to.match(/new LifeBoard\([^]*nextGeneration\(\)[^]*deep\.equal/);
      expect(evidence?.source?.[0].text).to.include('cell.act()');
    },
  );
});

describe('the verdicts', () => {
  it('are the same in any order of the criteria', async () => {
    const rubric = builtInRubric('life-board');
    const work = await readSubmission(folderOf(edited(IN_PLACE_BOARD, ['newState[r][c]', 'true'])));
    const [forwards, backwards] = await Promise.all(
      [rubric.criteria, rubric.criteria.toReversed()].map((criteria) =>
        sharedJudges().run('judge', work, { ...rubric, criteria }),
      ),
    );
    const verdict = ({ id, status, diagnosis, followsFrom, evidence }) => [
      id,
      status,
      diagnosis,
      followsFrom,
      evidence?.source?.[0],
    ];
    expect(backwards.criteria.toReversed().map(verdict)).to.deep.equal(forwards.criteria.map(verdict));
  });
});

describe('Life in JavaScript', () => {
  const inJavaScript = (files: Record<string, string>) =>
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => {
        const hidden = [...text.matchAll(/private (?:readonly )?(\w+)(?=[:; ])/g)].map(([, field]) => field);
        const withHashes = hidden.reduce(
          (code, field) =>
            code.replace(
              new RegExp(`(?<=this\\.)${field}\\b|private (readonly )?${field}\\b`, 'g'),
              `#${field}`,
            ),
          text,
        );
        return [
          name.replace('.ts', '.js'),
          ts.transpile(withHashes, { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ES2022 }),
        ];
      }),
    );
  const rubric = fileOf('rubric.yaml', 'language: javascript');

  for (const files of [BOARD, GRID]) {
    gradingTests({ rubric })(
      `earns full marks where the rubric asks for it: ${Object.keys(files)}`,
      inJavaScript(files),
      (result) => expect(losses(result)).to.deep.equal({}),
    );
  }

  gradingTests()('otherwise costs compiles alone, and needs a person', inJavaScript(BOARD), (result) => {
    expect(losses(result)).to.deep.equal({ compiles: 'fail' });
    expect(concernsAbout(result)[0].message).to.include('Cell.js is JavaScript, and Cell.ts was asked for');
  });

  it('is handed out with a starter that earns just what the TypeScript one does', async () => {
    const out = folderOf();
    await lifegrade(['handout', 'life-grid', '--rubric', rubric, '--out', out]);
    expect(textOf(out, 'README.md'))
      .to.include('src/LifeCell.js')
      .and.not.match(/\.ts\b|TypeScript/);
    const result = await gradeOf(out, { rubric: join(out, '.lifegrade', 'rubric.yaml') });
    expect([result.score, result.notes]).to.deep.equal([10, []]);
  });
});
