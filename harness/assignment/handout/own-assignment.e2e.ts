// The example of docs/changing-life.md, from the handout to the marks.
import { cpSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'chai';
import {
  BOARD,
  EXAMPLE_RUBRIC,
  folderOf,
  HIGHLIFE_BOARD,
  onTorus,
  textOf,
  under,
  withPopulation,
} from '../../dev/testing/files';
import { gradescope } from '../../dev/testing/gradescope';
import { BIN, shell } from '../../dev/testing/processes';
import { PACKAGE_ROOT } from '../../package';

describe('one rubric: HighLife on a torus, a hidden population(), style marks and own-tests', () => {
  const solution = {
    ...under('src/', withPopulation(onTorus(HIGHLIFE_BOARD))),
    'test/LifeBoard.test.ts': textOf(PACKAGE_ROOT, 'reference', 'own-tests', 'LifeBoard.test.ts').replace(
      '[[3], [2, 3], false]',
      '[[3, 6], [2, 3], true]',
    ),
  };
  const home = folderOf({ ...under('class/new/', solution), ...under('class/last-year/', BOARD) });
  const lifegrade = (words: string, code = 0) =>
    shell(`node "${BIN}" ${words} --rubric rubric.yaml`, home, code);
  const scores = () =>
    JSON.parse(textOf(home, 'grades', 'results.json')).students.map(({ id, score }) => `${id} ${score}`);
  before(() => cpSync(dirname(EXAMPLE_RUBRIC), home, { recursive: true }));

  it('gives a handout in which a solution earns all that is not judged later', () => {
    const handout = join(home, 'handout');
    lifegrade('handout --out handout');
    shell('npm install', handout);
    expect(shell('npm test', handout, 1)).to.include('life-board: 8/126');
    cpSync(folderOf(solution), handout, { recursive: true });
    expect(shell('npm test', handout))
      .to.include('life-board: 110/126')
      .and.match(/16 of the 126 points are judged\s+later/);
    expect(shell('npm run test:own', handout)).to.include('passing').and.not.include('failing');
  });

  it('grades a class, and takes the marks back', () => {
    expect(lifegrade('grade class')).to.include('lists the 2 marks still to be given');
    // Last year's solution loses the birth rule, the edges and the whole game, and has no tests and no population().
    expect(scores()).to.deep.equal(['last-year 76', 'new 116']);
    writeFileSync(
      join(home, 'marks.csv'),
      textOf(home, 'grades', 'to-mark.csv').replace('new,style,,', 'new,style,9,Clear names'),
    );
    expect(lifegrade('grade class --overrides marks.csv'))
      .to.include('new: 116 → 125')
      .and.include('the 1 mark still');
    expect(textOf(home, 'grades', 'feedback', 'new.html')).to.include('Clear names');
  });

  it('gives a bundle that shows the hidden criterion only when grades are published', async () => {
    expect(lifegrade('bundle gradescope --out autograder.zip')).to.include('116');
    const { score, tests } = (await gradescope(join(home, 'autograder.zip'))).submit(solution);
    expect(score).to.equal(116);
    expect(
      tests.filter(({ visibility }) => visibility).map(({ name, visibility }) => [name, visibility]),
    ).to.deep.equal([['Population (population)', 'after_published']]);
  });
});
