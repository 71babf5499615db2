// Errors that come of writing Python. Each hint shows the form on other names than the student's.
import { inserting } from '../text-change';
import { type Adviser, isAssignedAt } from './adviser';

/** For each of Python's names: what takes its place, and how TypeScript says it. */
const NAMES = new Map([
  ['True', ['true', 'true and false are written in small letters.']],
  ['False', ['false', 'true and false are written in small letters.']],
  ['None', ['null', 'The word for no value is null.']],
  ['self', ['this', 'In a method the object is called this, as in: this.total']],
  ['print', ['console.log', "TypeScript writes it: console.log('hello');"]],
  ['len', ['((list: any) => list.length)', 'An array knows its own length: names.length']],
]);

export const pythonName: Adviser = ({ problem: { text, start, end }, word }) => {
  const [own, hint] = NAMES.get(word) ?? [];
  return (
    own !== undefined &&
    text.startsWith('Cannot find name') && {
      message: `'${word}' is Python's, and TypeScript does not have it.`,
      hint,
      changes: [{ start, end, text: own }],
    }
  );
};

export const undeclaredVariable: Adviser = ({ problem: { code, start, end }, word, text }) =>
  code === 2304 &&
  text.includes(word, end) &&
  isAssignedAt(text, end) &&
  /(^\s*|\bfor *\( *)$/.test(text.slice(text.lastIndexOf('\n', start) + 1, start)) && {
    message: `${word} gets a value here, and has not been declared.`,
    hint: 'A new variable begins with let or const: let total = 0;',
    changes: [inserting(start, 'var ')],
  };
