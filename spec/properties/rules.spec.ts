import { expect } from 'chai';
import type { Criterion } from '../assignment/assignment';
import { explainWrongRule } from '../diagnose/explain-rule';
import { observedFates } from '../diagnose/fates';
import { livesNext } from '../life/game';
import { criterion } from '../suite/criterion';

/** @param alive Whether it is the rule for a live cell, or for a dead one. */
export function checkRule(rule: Criterion, alive: boolean): void {
  criterion(rule, (submission) => {
    it(`is right for a ${alive ? 'live' : 'dead'} cell in all 256 neighbourhoods`, () => {
      // The count is of the neighbours that the cell really counts, so that wrong ones are not charged here too.
      for (const { counted, lives } of observedFates(submission, alive)) {
        expect(lives).to.equal(livesNext(submission.game.rule, alive, counted));
      }
    });
  }).explainedBy(explainWrongRule(alive));
}
