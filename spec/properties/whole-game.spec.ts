import { expect } from 'chai';
import fc from 'fast-check';
import type { Criterion } from '../assignment/assignment';
import { hasFit, requireStepToEnd } from '../diagnose/centre-fit';
import { explainSample } from '../diagnose/explain-sample';
import { explainSequence } from '../diagnose/explain-sequence';
import { boardsToReplay } from '../diagnose/replays';
import { placed, sizeOf, type Board } from '../life/board';
import { callSequences, fixedSequences } from '../life/call-sequences';
import { BUSY_BOARDS, FIVE_BY_FIVE } from '../life/fixed-boards';
import { nextGeneration } from '../life/game';
import { RANDOM_STEPS, trying } from '../life/generators';
import { SAMPLES } from '../life/samples';
import { workingEdits } from '../observe/edits';
import { canBeBuilt } from '../observe/patterns';
import { sampleScenario } from '../observe/samples';
import { scenarioOf } from '../observe/sequences';
import { stepped, steppingScenario } from '../observe/steps';
import type { Submission } from '../observe/submission';
import { criterion } from '../suite/criterion';
import { expectScenario } from '../suite/expect-scenario';

export function checkSamples(samples: Criterion): void {
  criterion(samples, (submission) => {
    for (const { name, board } of SAMPLES) {
      it(`"${name}"`, () => {
        expectSharedCellsToStep(submission, board);
        requireStepToEnd(submission);
        expectScenario(submission, sampleScenario(submission, name));
      });
    }
  }).explainedBy(explainSample);
}

export function checkAnySequence(anySequence: Criterion): void {
  criterion(anySequence, (submission) => {
    it('any mix of calls, on several boards at once, does what each call does on a new board', () => {
      if (!hasFit(submission)) return;
      // A call that is wrong by itself is left out, and the step is taken as it is, so neither hides a further fault.
      const [edits, ways] = [workingEdits(submission), submission.adapter.allWorkingCalls().length];
      const right = (board: Board): Board => nextGeneration(board, submission.game);
      const asItIs = (board: Board): Board =>
        placed(stepped(submission, board) ?? right(board), sizeOf(board));
      fc.assert(
        fc.property(callSequences(edits, ways, submission.inputs.shortest), (sequence) => {
          const scenario = scenarioOf(submission, sequence, right);
          if (scenario && submission.goesWrong(scenario)) {
            expectScenario(submission, scenarioOf(submission, sequence, asItIs) ?? scenario);
          }
        }),
        trying(fixedSequences(edits, ways, submission.inputs.shortest), 3),
      );
    });
  }).explainedBy(explainSequence);

  criterion(anySequence, (submission) => {
    it('a step gives the next generation', () => {
      expectSharedCellsToStep(submission, BUSY_BOARDS[0]);
      requireStepToEnd(submission);
      fc.assert(
        fc.property(submission.inputs.boards(), (start) => {
          if (!canBeBuilt(submission, sizeOf(start))) return;
          expect(submission.step(start), 'These calls do not give the board that they should.').to.deep.equal(
            nextGeneration(start, submission.game),
          );
        }),
        trying(boardsToReplay(submission), RANDOM_STEPS),
      );
    });
  });
}

/** A board with one cell in many places holds no pattern, and so is played by the handout's plain calls. */
function expectSharedCellsToStep(submission: Submission, start: Board): void {
  const { adapter } = submission;
  if (adapter.workingCalls() || !adapter.sharesCells(FIVE_BY_FIVE, [adapter.construct(FIVE_BY_FIVE)])) return;
  const scenario = steppingScenario(submission, start, 1, adapter.plainCalls[0]);
  if (submission.attempt(scenario).mismatch) expectScenario(submission, scenario);
}
