import type { Rule } from '../../../../spec/life/game';
import type { Explanation } from '../../../judge/verdict';
import { anyOf, sentences } from '../../../words';
import { type FixedNextStates, type FoundRule, wrongCounts, wrongHalves } from '../infer/inference';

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
  const living = [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((count) => found(alive, count));
  const sentence = (lives: boolean): string[] => {
    const counts = wrong.filter((count) => found(alive, count) === lives);
    const [does, should] = alive ? ['survives', 'dies'] : ['is born', 'stays dead'];
    const words = lives
      ? `${does}, but should ${alive ? 'die' : 'stay dead'}`
      : `${should}, but should ${alive ? 'survive' : 'be born'}`;
    const neighbours = `live ${counts.join() === '1' ? 'neighbour' : 'neighbours'}`;
    return counts.length === 0
      ? []
      : [`${subject} with ${anyOf(counts.map(String))} ${neighbours} ${words}.`];
  };
  return {
    diagnosis: 'wrong-rule',
    failedAs: `${subject.toLowerCase()} ${alive ? 'survives' : 'is born'} ${living.length > 0 ? `with ${anyOf(living.map(String))}` : 'with no count'}`,
    message: [...sentence(false), ...sentence(true)].join(' '),
    hint: sentences(
      wrongHalves(found, wanted) > 1 &&
        'Both rules go wrong, so the mistake may be in something that they share.',
      `Follow ${subject.toLowerCase()} through your rules, with each count from 0 to 8.`,
      living.length === 0 && 'Is there any case in which it ends up alive?',
    ),
  };
}

/** @param isOfOneCell Whether it was seen only of a cell with no board, which is always given eight neighbours. */
export function explainFixedStates({ live, dead }: FixedNextStates, isOfOneCell = false): Explanation {
  const parts =
    'A step has two parts: every cell decides its next state, and after that every cell takes it.';
  if (live && !dead) {
    return {
      message: isOfOneCell
        ? 'Tried by itself, a cell with eight neighbours never changes, whichever of them are alive.'
        : 'A step changes no cell at all.',
      hint: `${parts} Is each of them written, and really called, in that order? Does each write the field that it should?`,
    };
  }
  const effect = live === dead ? `is ${live ? 'alive' : 'dead'}` : 'has flipped';
  return {
    message: isOfOneCell
      ? `Tried by itself, a cell with eight neighbours ${effect} after a step, whichever of them were alive.`
      : `After a step every cell ${effect}, whatever its neighbours were.`,
    hint: 'Does a cell count each live neighbour, and no other? Is its next state then decided and stored, before the cell takes it?',
  };
}
