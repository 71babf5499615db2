// Finds wrong forms by their text alone. Those here come of guessing, or of pasting. Each hint shows the form on other names than the student's.
import type { SourceFile } from '../../../files/submission';
import { type Advice, codeOnly, lineAt } from './advice-record';
import { FIRST, form, type Habit, NAME, NUMBERS } from './habit';
import { JAVA_HABITS } from './java-habits';
import { PYTHON_HABITS } from './python-habits';

const MOST_OF_A_HABIT = 50;

/** The words that may begin a line of code that has no marks in it. */
const FIRST_WORDS = `${NUMBERS}|boolean|export|import|package|class|interface|enum|extends|implements|abstract|public|private|protected|static|readonly|const|let|var|return|throw|else|new|typeof|await|yield|delete|break|continue`;

const PLAIN_FORMS: Readonly<Record<string, string>> = {
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '−': '-',
  '—': '--',
  '≤': '<=',
  '≥': '>=',
  '≠': '!==',
  '×': '*',
  '；': ';',
  '（': '(',
  '）': ')',
  '，': ',',
};

const HABITS: readonly Habit[] = [
  {
    form: form(`[${Object.keys(PLAIN_FORMS).join('')}]`),
    rewrite: (_, mark) => PLAIN_FORMS[mark],
    message: (mark) =>
      `The character ${mark} is ${/[\u2018\u2019\u201c\u201d]/.test(mark) ? 'a curly quotation mark, and' : 'not plain text, and'} TypeScript cannot read it.`,
    hint: 'It comes of pasting from a document or a web page. Delete it, and type it again in your editor.',
  },
  {
    form: form('^`{3}.*'),
    rewrite: () => '',
    message: 'A line that begins with ``` marks code in a chat or a document, and is no part of the code.',
    hint: 'Delete each such line.',
  },
  {
    form: form(String.raw`(?:let|var|const) (?<=\b(?:private|public|protected|static) +\w+ )`),
    rewrite: () => '',
    message: (word) => `${word.trim()} is not used for a field.`,
    hint: 'A field has just its name after private: private total = 0;',
  },
  {
    form: form(String.raw`\belse(?= *\(.*\) *\{)`),
    rewrite: () => 'else if',
    message: 'An else takes no condition.',
    hint: 'For a further condition there is else if (…). A plain else takes all the cases that are left.',
  },
  {
    form: form(String.raw`=<(?= )|=>(?= *\d+ *[&|])|=>(?<=(?:\bif *\(|[&|] )[\w.]+ *=>)`),
    rewrite: (_, sign) => `${sign[1]}=`,
    message: (sign) => `${sign} does not compare two numbers.`,
    hint: 'In a comparison the equals sign comes second: <= and >=.',
  },
  {
    form: form(String.raw`= *(?:[A-Z]\w*|boolean|number|string)(?:\[\])+(?= *;)`),
    rewrite: () => '= []',
    message: 'A type stands here, where a value is needed.',
    hint: 'The type comes after a colon, and the value after the equals sign: names: string[] = [];',
  },
  {
    form: form(String.raw`${FIRST}(?!(?:${FIRST_WORDS})\b)[A-Za-z]+ +${NAME}[\w ,.'-]*(?=\r?$)`),
    rewrite: () => '',
    message: 'This line reads like a note in words, and not like code.',
    hint: 'Begin a note with // to make it a comment, which the compiler passes over.',
  },
  {
    form: form(
      String.raw`(?<=[\w\]])(?<!\b(?:const|let|var|of|in|return))\[(?<outer>[\w.+ -]+),(?<inner>[\w.+ -]+)\]`,
    ),
    rewrite: ({ outer, inner }) => `[${outer}][${inner}]`,
    message: 'These brackets hold two indexes, of which TypeScript uses only the last.',
    hint: 'Each index has brackets of its own: seats[aisle][place]',
  },
  {
    form: form(String.raw`^<{7} .*|^={7}\r?$[^]{0,5000}?^>{7} .*`),
    rewrite: (_, whole) => whole.replace(/[^\n]/g, ''),
    message: 'Git has left this mark, where two versions of your code conflict.',
    hint: 'Keep one of the two versions. Delete the other, and the lines with <<<<<<<, ======= and >>>>>>>.',
  },
  ...JAVA_HABITS,
  ...PYTHON_HABITS,
];

/** @param isSuspect Whether a line can be behind the compiler's errors. */
export function habitsIn(file: SourceFile, isSuspect: (line: number) => boolean): Advice[] {
  const code = codeOnly(file.text);
  const found = HABITS.flatMap(({ form: pattern, rewrite, message, hint }) =>
    [...code.matchAll(pattern)]
      .slice(0, MOST_OF_A_HABIT)
      .map(({ 0: whole, index: start, groups = {} }): Advice => ({
        file: file.name,
        line: lineAt(file, start),
        message: typeof message === 'string' ? message : message(whole),
        hint,
        changes: [{ start, end: start + whole.length, text: rewrite(groups, whole) }],
      })),
  );
  return found.filter(({ line }) => isSuspect(line)).sort((a, b) => a.line - b.line);
}
