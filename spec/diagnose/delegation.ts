// What a board does that is its cells' work, in words.
import { CannotObserve } from '../observe/errors';
import type { Place } from '../observe/outline';
import { A_FUNCTION, type CellCall } from '../observe/sandboxed/step-log';
import { hasCells, quietStepLogs, stepLogs } from '../observe/step-logs';
import { observation, type Submission } from '../observe/submission';
import { CallAnalysis, type Decision } from './board-decisions';
import { hasFit } from './centre-fit';
import type { Finding } from './finding';

/** What proves that the board counts or decides. */
export const proofOfDeciding = observation((submission): Finding[] => {
  const logs = stepLogs(submission);
  const all = logs.flatMap(({ calls }) => calls);
  if (all.length === 0 && hasFit(submission)) {
    return [about(submission, 'works out each generation without its cells')];
  }
  if (!hasCells(submission)) throw new CannotObserve('a board with cells');
  const counting = all.find(({ forCell, result }) => forCell && typeof result === 'boolean');
  if (counting) return [about(submission, "looks at a cell's neighbours for it", [counting])];
  const [decision] = new CallAnalysis(logs, submission.game.edges).decisions();
  return decision ? [aboutDecision(submission, decision)] : [];
});

/** What only suggests it, and so is for a person to judge. */
export const hintsOfDeciding = observation((submission): Finding[] => {
  const logs = stepLogs(submission);
  const all = logs.flatMap(({ calls }) => calls);
  const hints: Finding[] = [];
  const hint = (predicate: string, calls: readonly CellCall[]): unknown =>
    calls.length > 0 && hints.push(about(submission, predicate, calls.slice(0, 1)));
  hint(
    'puts several answers of a cell together to settle its fate',
    new CallAnalysis(logs, submission.game.edges).combinedAnswers(),
  );
  hint(
    'hands its cells a function, which may hold the rules',
    all.filter(({ args }) => args.includes(A_FUNCTION)),
  );
  hint(
    'asks its cells whether their neighbours come to a certain number',
    all.filter(
      ({ args, result, consulted }) =>
        typeof result === 'boolean' && args.some((arg) => typeof arg === 'number') && consulted.length > 0,
    ),
  );
  const skipping = new CallAnalysis(
    [...logs, ...quietStepLogs(submission)],
    submission.game.edges,
  ).decisions();
  hint(
    'chooses which cells to step by looking at their neighbours',
    skipping.map(({ command }) => command),
  );
  if (logs.some(({ madeCells }) => madeCells)) {
    hints.push(about(submission, 'makes new cells in each generation'));
  }
  if (all.length === 0 && comparesWithRule(submission)) {
    hints.push(
      about(submission, "compares something with the rule's numbers, and its step could not be watched"),
    );
  }
  return hints;
});

function comparesWithRule(submission: Submission): boolean {
  const { birth, survival } = submission.game.rule;
  return (
    submission.outlineOf('board')?.comparesWith.some((each) => [...birth, ...survival].includes(each)) ??
    false
  );
}

function aboutDecision(submission: Submission, { command, before }: Decision): Finding {
  const predicate =
    command.args.length > 0
      ? 'works out a count or a state, and passes it to the cell'
      : 'chooses what to do with each cell by its neighbours';
  // The line on which the board has asked other cells the most is where it counts.
  const questions = before.filter(
    ({ cell, args, result }) => cell !== command.cell && args.length === 0 && result !== null,
  );
  const sinceLastCommand = questions.filter(
    (each) => before.indexOf(each) > before.findLastIndex(({ result }) => result === null),
  );
  const asked = sinceLastCommand.length > 0 ? sinceLastCommand : questions;
  const timesAt = ({ stack }: CellCall): number => asked.filter((other) => other.stack === stack).length;
  return about(submission, predicate, [
    ...asked.toSorted((a, b) => timesAt(b) - timesAt(a)).slice(0, 1),
    command,
  ]);
}

function about(submission: Submission, predicate: string, calls: readonly CellCall[] = []): Finding {
  const { cell, board } = submission.classes;
  const places = calls.flatMap(({ stack }): Place[] => submission.subject.locate(stack).slice(0, 1));
  const outline = submission.outlineOf('board');
  return {
    message: `${board} ${predicate}.`,
    hint: `${board} should only tell each cell when to decide and when to change. The counting and the rules belong in ${cell}.`,
    places:
      places.length > 0
        ? places
        : outline?.methods.filter(({ name }) => name === 'nextGeneration' || name === 'plan'),
  };
}
