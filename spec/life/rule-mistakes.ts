import type { Explanation } from '../verdict';
import { wrongCounts, type FoundRule } from './fit';
import { type Rule } from './model';
import { listOf } from './words';

/** Names a wrong birth or survival rule, if what the cell does depends on the count alone. */
export function explainRule(found: FoundRule, wanted: Rule, alive: boolean): Explanation {
  const subject = alive ? 'A live cell' : 'A dead cell';
  const wrong = wrongCounts(found, wanted, alive);
  if (wrong.some((count) => found(alive, count) === undefined)) {
    return {
      message: `${subject} does the wrong thing for some arrangements of its neighbours, and not for others.`,
      hint: 'Only the number of live neighbours should matter, never which ones they are.',
    };
  }
  const sentence = (lives: boolean): string[] => {
    const counts = wrong.filter((count) => found(alive, count) === lives);
    const [does, should] = alive ? ['survives', 'dies'] : ['is born', 'stays dead'];
    const words = lives
      ? `${does}, but should ${alive ? 'die' : 'stay dead'}`
      : `${should}, but should ${alive ? 'survive' : 'be born'}`;
    const neighbours = `live ${counts.join() === '1' ? 'neighbour' : 'neighbours'}`;
    return counts.length === 0
      ? []
      : [`${subject} with ${listOf(counts.map(String), 'or')} ${neighbours} ${words}.`];
  };
  return {
    diagnosis: 'wrong-rule',
    message: [...sentence(false), ...sentence(true)].join(' '),
    hint: `Go through your condition for a ${alive ? 'live' : 'dead'} cell with each count from 0 to 8.`,
  };
}
