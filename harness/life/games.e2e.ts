import { expect } from 'chai';
import { BOARD, edited, fileOf, GRID, onTorus } from '../dev/testing/files';
import { gradingTests, losses } from '../dev/testing/grading';

for (const [birth, survival] of [
  ['2', ''],
  ['3678', '34678'],
  ['1357', '1357'],
]) {
  describe(`under B${birth}/S${survival}`, () => {
    const grading = gradingTests({ rubric: fileOf('rubric.yaml', `rule: B${birth}/S${survival}`) });
    const rule = (alive: string, count: string) =>
      `(${alive} ? '${survival}' : '${birth}').includes(String(${count}));`;
    const board = edited(BOARD, [
      'this.alive ? count === 2 || count === 3 : count === 3;',
      rule('this.alive', 'count'),
    ]);
    const grid = edited(GRID, [
      'liveNeighbors === 3 || (this.living && liveNeighbors === 2);',
      rule('this.living', 'liveNeighbors'),
    ]);
    grading('a right grid scores 100', grid, (result) => expect(losses(result)).to.deep.equal({}));
    grading('a right board scores 100, with nothing to review', board, (result) =>
      expect(losses(result)).to.deep.equal({}),
    );
    grading('a wrong edge costs only that', onTorus(board), (result) =>
      expect(Object.keys(losses(result))).to.deep.equal(['edge-neighbours', 'samples', 'any-sequence']),
    );
  });
}
