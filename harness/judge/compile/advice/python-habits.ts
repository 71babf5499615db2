// Forms that beginners bring from Python.
import { FIRST, form, type Habit } from './habit';

export const PYTHON_HABITS: readonly Habit[] = [
  {
    form: form(String.raw`${FIRST}#+ .*|(?<=[;{}] +)# .*`),
    rewrite: () => '',
    message: 'This is a comment as Python writes it.',
    hint: 'In TypeScript a comment begins with //.',
  },
  {
    form: form(String.raw`(?<=\w\()self\b,? *(?=[^()\n]*\)(?:: *[\w[\]]+)? *\{)`),
    rewrite: () => '',
    message: 'This method takes self, as in Python.',
    hint: 'In TypeScript the object is no parameter. It is called this, as in: this.total',
  },
  {
    form: form(String.raw`\((?<=[[,]\s{0,20}\()(?<pair>[-+\w ]+,[-+\w ]+)\)(?=\s*[,\]])`),
    rewrite: ({ pair }) => `[${pair}]`,
    message: "This is one of Python's tuples. In TypeScript it gives only its last value.",
    hint: 'A pair is an array, in square brackets: [3, 4]',
  },
  {
    form: form(String.raw`\[(?<=[=(] *\[)(?<item>[\w ()]+)\] *\* *(?<length>[\w.]+)`),
    rewrite: ({ item, length }) => `Array.from({ length: ${length} }, () => ${item})`,
    message: 'This multiplies a list, as Python can and TypeScript cannot.',
    hint: 'An array starts empty, and a loop can push each item onto it.',
  },
  {
    form: form(String.raw`\b(?:elif(?= *\()|(?:and|or|not)(?= +[\w(!][^\n]{0,200}[;{)] *$))`),
    rewrite: (_, word) => ({ elif: 'else if', and: '&&', or: '||' })[word] ?? '!',
    message: (word) => `'${word}' is Python's, and TypeScript does not have it.`,
    hint: 'TypeScript has && for and, || for or, ! for not, and else if for elif.',
  },
];
