import { expect } from 'chai';
import { builtInRubric } from '../../built-ins';
import { examplesIn, isRight } from '../../dev/measure/labels';
import { disguised } from '../../dev/measure/similar-figures';
import { BOARD, BOARD_TEMPLATE, edited, folderOf, textOf, under } from '../../dev/testing/files';
import { sharedJudges } from '../../dev/testing/grading';
import { fingerprintsOf } from '../../judge/fingerprints';
import { grade } from '../../library/grade';
import { PACKAGE_ROOT } from '../../package';
import { findSimilar } from './pairs';

function workOf(id: string, texts: Record<string, string>, group?: string) {
  const files = Object.entries(texts).map(([name, text]) => ({ name, path: name, text }));
  return {
    id,
    name: id,
    group,
    files,
    fingerprints: fingerprintsOf(builtInRubric('life-board').assignment, files),
  };
}

describe('similar work', () => {
  const others = examplesIn(`${PACKAGE_ROOT}/reference/held-out`)
    .filter(({ assignment, label }) => assignment === 'life-board' && isRight(label))
    .map(({ name, folder }) =>
      workOf(name, { a: textOf(folder, 'Cell.ts'), b: textOf(folder, 'LifeBoard.ts') }),
    );
  const pairsWith = (...more) =>
    findSimilar(builtInRubric('life-board').assignment, [...others, ...more]).map(
      ({ pair }) => pair.students,
    );

  it('is found through other names, comments and order, and nothing else is', () => {
    const copy = Object.fromEntries(Object.entries(BOARD).map(([name, text]) => [name, disguised(text)]));
    expect(pairsWith(workOf('a', BOARD), workOf('b', copy))).to.deep.equal([['a', 'b']]);
  });

  it('leaves out templates and partners', () => {
    expect(pairsWith(workOf('a', BOARD_TEMPLATE), workOf('b', BOARD_TEMPLATE))).to.deep.equal([]);
    expect(pairsWith(workOf('a', BOARD, 'Toads'), workOf('b', BOARD, 'Toads'))).to.deep.equal([]);
  });

  it('always has identical work, however many share it and however little was written', () => {
    const begun = edited(BOARD_TEMPLATE, ['class Cell {', 'class Cell {\n  private alive = false;']);
    for (const work of [BOARD, begun]) {
      const ids = Array.from({ length: 30 }, (_, index) => `s${index}`);
      expect([...new Set(pairsWith(...ids.map((id) => workOf(id, work))).flat())]).to.have.members(ids);
    }
  });

  it('is shown to the instructor alone, and changes no score', async () => {
    const out = folderOf();
    const input = folderOf({ ...under('first-author/', BOARD), ...under('second-author/', BOARD) });
    const { similar, students } = await grade(input, { out, startJudges: sharedJudges });
    expect(similar).to.deep.equal([
      { students: ['first-author', 'second-author'], similarity: 1, page: 'similar/1.html' },
    ]);
    expect(students.map(({ score }) => score)).to.deep.equal([100, 100]);
    expect(textOf(out, 'similar', '1.html')).to.match(/no proof[^]*first-author[^]*second-author/);
    expect(textOf(out, 'feedback', 'first-author.html')).not.to.match(/second-author|% alike|similar\//);
  });
});
