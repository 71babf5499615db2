// Work as it comes in at a deadline: several mistakes, and lines that break off.
import { join } from 'node:path';
import { expect } from 'chai';
import { pointsIntoMethod } from '../dev/measure/pointing';
import { BOARD, edited, GRID, textOf } from '../dev/testing/files';
import { criterionIn, gradingTests, losses } from '../dev/testing/grading';
import { PACKAGE_ROOT } from '../package';
import { concernsAbout } from '../reports/attention';
import { tasksIn } from '../reports/feedback';
import { PLAIN, textReport } from '../reports/text';

const CASES = join(PACKAGE_ROOT, 'reference', 'cases', 'deadline');
const LABELS = JSON.parse(textOf(CASES, 'labels.json'));

/** What must not be said of each, since it is not true of that program. */
const UNTRUE = {
  'increments-twice': /wrong neighbours/,
  'transposes-to-pass': /changes no cell/,
  'commit-then-count': /changes no cell/,
  'wiring-unwritten': /lost through/,
  'act-never-called': /same mistake/,
  'while-assigns': /One mistake|With a small change/,
};
const UNSEEN = ['endless-step-hides-counting', 'transposes-to-pass', 'pseudo-code-over-stubs'];

describe('work at a deadline', () => {
  const grading = gradingTests();
  for (const [name, { fairScore, mustLose = [], mistakes }] of Object.entries<never>(LABELS)) {
    grading(name, join(CASES, name), (result) => {
      if (fairScore) expect(result.score).to.be.closeTo(fairScore, 5);
      for (const id of mustLose) expect(losses(result)).to.have.property(id);
      if (UNSEEN.includes(name)) expect(losses(result)).to.have.property('rules-in-cell');
      if (name in UNTRUE) {
        expect(textReport(result, PLAIN, 'all') + JSON.stringify(concernsAbout(result))).not.to.match(
          UNTRUE[name],
        );
      }
      const wanted = (mistakes as { lines: Record<string, number[]> }[]).flatMap(({ lines }) =>
        Object.entries(lines).flatMap(([file, all]) => all.map((line) => ({ file, line }))),
      );
      for (const { criterion } of tasksIn(result).filter((task) => task.criterion.evidence?.source)) {
        expect(
          pointsIntoMethod({ ...result, criteria: [criterion] }, wanted),
          `the first line of ${criterion.id}`,
        ).to.equal(true);
      }
    });
  }

  /** A statement of the reference that is left out, the least that the rest must earn, and whether a person must look. */
  const MISSING: [Record<string, string>, string, number, boolean][] = [
    [GRID, 'this.neighbors.push(neighbor);', 70, false],
    [BOARD, 'this.neighbours.push(neighbour);', 65, false],
    [BOARD, 'for (const row of this.cells) for (const cell of row) cell.act();', 81, false],
    [BOARD, 'for (const row of this.cells) for (const cell of row) cell.plan();', 81, false],
    [BOARD, 'this.alive = alive;', 50, true],
  ];
  for (const [files, statement, least, isListed] of MISSING) {
    grading(`without ${statement} the rules are still judged`, edited(files, [statement, ';']), (result) => {
      expect(losses(result)).not.to.have.any.keys('survival-rule', 'birth-rule');
      expect(result.score).to.be.at.least(least);
      if (isListed) expect(concernsAbout(result)[0].kind).to.equal('Blocked');
    });
  }

  grading(
    'a line that breaks off at a dot costs no more than it would if it did not parse',
    edited(BOARD, ['    this.neighbours.push(', '    this.neighbours.\n    this.neighbours.push(']),
    (result) => {
      expect(result.score).to.equal(87);
      expect(criterionIn(result, 'compiles').message).to.include('ends in a dot');
    },
  );

  const counted = Object.fromEntries(
    ['Cell.ts', 'LifeBoard.ts'].map((name) => [
      name,
      textOf(PACKAGE_ROOT, 'reference/examples/life-board/right-counted-slots-prefilled-with-self', name),
    ]),
  );
  grading(
    'a loop that builds the grid from 1 is repaired like any offset of one',
    edited(counted, [
      'for (let c = 0; c < cols; c++) this.cells[r].push',
      'for (let c = 1; c < cols; c++) this.cells[r].push',
    ]),
    (result) => expect(result.score).to.be.at.least(83),
  );
  grading(
    'a slip that makes a count of neighbours vary by place fails no design criterion',
    edited(counted, ['i >= 0 &&', 'i >= 1 &&']),
    (result) => expect(losses(result)).to.have.all.keys('edge-neighbours', 'samples', 'any-sequence'),
  );
  grading(
    'two slips cost no more than their sum',
    edited(BOARD, ['newState[r][c]', 'true'], ['cells.length - 1)', 'cells.length)']),
    (result) => expect(result.score).to.be.at.least(100 - 5 - 17),
  );
});
