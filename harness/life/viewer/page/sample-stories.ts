import { type Board, population } from '../../../../spec/life/board';
import { type Game, isConway, nextGeneration } from '../../../../spec/life/game';
import type { Sample } from '../../../../spec/life/samples';

/** What a sample does in a game. Under another rule, or other edges, that is worked out. */
export function storyOf({ story, board }: Sample, game: Game): string {
  if (isConway(game)) return story;
  const generations = 30;
  const end = Array.from({ length: generations }).reduce((each: Board) => nextGeneration(each, game), board);
  return `It begins with ${population(board)} live cells, and has ${population(end)} at generation ${generations}.`;
}
