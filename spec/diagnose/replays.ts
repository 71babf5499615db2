import { area, type Board } from '../life/board';
import { CENTRE, FIVE_BY_FIVE } from '../life/fixed-boards';
import { nextGeneration } from '../life/game';
import { boardsBeforeWrongSample } from '../observe/samples';
import type { Submission } from '../observe/submission';
import { centreFit } from './centre-fit';

/** The fixed boards of the other step criteria, so that a rare fault shows in a whole game under every seed. */
export function boardsToReplay(submission: Submission): Board[] {
  const fit = centreFit(submission);
  const wrongAtCentre = [...(fit.kind === 'fitted' ? fit.steps : [])].find(
    ([start, step]) => step[area(FIVE_BY_FIVE) + CENTRE] !== nextGeneration(start, submission.game)[2][2],
  );
  return [
    ...submission.inputs.boardsToStep,
    ...(wrongAtCentre ? [wrongAtCentre[0]] : []),
    ...boardsBeforeWrongSample(submission),
  ];
}
