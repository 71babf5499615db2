// Forms that beginners bring from Java or Python, or from a word processor or git. Each hint shows the form on other names than theirs.
import type { SourceFile } from '../../../files/submission';
import { type Advice, codeOnly, lineAt } from './advice-record';

interface Habit {
  readonly form: RegExp;
  /** The same in TypeScript, from the groups of `form`. */
  readonly rewrite: (groups: Readonly<Record<string, string>>, whole: string) => string;
  readonly message: string | ((whole: string) => string);
  readonly hint: string;
}

const MOST_OF_A_HABIT = 50;
const NUMBERS = 'int|long|short|byte|double|float|Integer';
const TYPE = String.raw`(?<type>(?:${NUMBERS}|boolean|bool|char|number|string|void|[A-Z]\w*)(?:<[\w<>[\], ]{0,60}>)?(?:\[\])*)`;
const NAME = String.raw`(?!(?:as|in|of|is|instanceof|extends|implements|satisfies)\b)(?<name>[A-Za-z_]\w*)`;
const MODIFIERS = String.raw`(?:(?:public|private|protected|static|final|readonly) +)`;
/** Matches where a line's code begins. */
const FIRST = String.raw`(?=\S)(?<=^[ \t]*)`;

/** The words that may begin a line of code that has no marks in it. */
const FIRST_WORDS = `${NUMBERS}|boolean|export|import|package|class|interface|enum|extends|implements|abstract|public|private|protected|static|readonly|const|let|var|return|throw|else|new|typeof|await|yield|delete|break|continue`;

function form(source: string): RegExp {
  return new RegExp(source, 'gm');
}

function typeFor(java: string): string {
  return java
    .replace(new RegExp(`\\b(${NUMBERS})\\b`, 'g'), 'number')
    .replace(/\b(char|String)\b/g, 'string')
    .replace(/\b(bool|Boolean)\b/g, 'boolean')
    .replace(/\b(Array)?List</g, 'Array<');
}

function parametersFor(java: string): string {
  return java.replace(
    form(`\\b${TYPE} +${NAME}`),
    (_, type: string, name: string) => `${name}: ${typeFor(type)}`,
  );
}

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
    form: form(String.raw`\bfor *\( *(?:final +)?(?:${TYPE}|let|const|var) +${NAME} *:(?![^;\n]*=)`),
    rewrite: ({ name }) => `for (const ${name} of `,
    message: "This is Java's for-each loop.",
    hint: 'TypeScript writes it: for (const word of words) { … }',
  },
  {
    form: form(String.raw`\bfor *\( *${TYPE} +${NAME}(?= *=)`),
    rewrite: ({ name }) => `for (let ${name}`,
    message: "The loop's variable is declared as in Java, with its type first.",
    hint: 'TypeScript begins it with let: for (let k = 0; k < 10; k++) { … }',
  },
  {
    form: form(String.raw`${FIRST}(?<modifiers>${MODIFIERS}+)${TYPE} +${NAME}(?= *[=;])`),
    rewrite: ({ modifiers, type, name }) =>
      `${modifiers.replace('final', 'readonly')}${name}: ${typeFor(type)}`,
    message: 'This field is declared as in Java, with its type first.',
    hint: 'In TypeScript the type comes after the name and a colon: private total: number = 0;',
  },
  {
    form: form(String.raw`${FIRST}(?:final +)?${TYPE} +${NAME}(?= *[=;])`),
    rewrite: ({ type, name }) => `let ${name}: ${typeFor(type)}`,
    message: 'This variable is declared as in Java, with its type first.',
    hint: 'TypeScript begins it with let or const, and any type comes after the name: let total: number = 0;',
  },
  {
    form: form(
      String.raw`${FIRST}(?<modifiers>${MODIFIERS}*)${TYPE} +${NAME} *\((?<parameters>[^()\n]*)\)(?=\s*\{)`,
    ),
    rewrite: ({ modifiers, type, name, parameters }) =>
      `${modifiers}${name}(${parametersFor(parameters)}): ${typeFor(type)}`,
    message: 'This method is declared as in Java, with its return type first.',
    hint: 'In TypeScript each type comes last, after a colon: half(amount: number): number { … }',
  },
  {
    form: form(String.raw`${FIRST}(?:public +)?[A-Z]\w* *\((?<parameters>[^()\n]*)\)(?=\s*\{)`),
    rewrite: ({ parameters }) => `constructor(${parametersFor(parameters)})`,
    message: 'This constructor is named after its class, as in Java.',
    hint: 'In TypeScript it is always called constructor: constructor(name: string) { … }',
  },
  {
    form: form(String.raw`(?=\w)(?<=[(,] *)${TYPE} +${NAME}(?= *[,)])`),
    rewrite: ({ type, name }) => `${name}: ${typeFor(type)}`,
    message: 'This parameter is declared as in Java, with its type first.',
    hint: 'In TypeScript the type comes after the name and a colon: greet(name: string) { … }',
  },
  {
    form: form(
      String.raw`\bnew +(?<type>\w+)\[(?<outer>(?:[^[\]\n]|\[\w+\])+)\](?:\[(?<inner>(?:[^[\]\n]|\[\w+\])*)\])?`,
    ),
    rewrite: ({ type, outer, inner }) => {
      const filling = { boolean: '.fill(false)', number: '.fill(0)' }[typeFor(type)] ?? '';
      return inner
        ? `Array.from({ length: ${outer} }, () => new Array(${inner})${filling})`
        : `new Array(${outer})${filling}`;
    },
    message: 'This makes an array as Java does, with new and square brackets.',
    hint: 'In TypeScript an array starts empty and grows: const names: string[] = []; and then names.push("Ada"). In an array of arrays, each inner one has to be made too.',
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
    form: form(String.raw`\bnew +(?:Array|Linked)List(?:<[\w<>[\]]*>)?\(\)`),
    rewrite: () => '[]',
    message: "This is one of Java's lists.",
    hint: 'In TypeScript an array grows by itself: const names: string[] = []; and then names.push("Ada").',
  },
  {
    form: form(String.raw`(?<=[\w)] ?)(?<!-)->`),
    rewrite: () => '=>',
    message: "This is Java's arrow.",
    hint: 'TypeScript writes it with an equals sign: words.map((word) => word.length)',
  },
  {
    form: form(String.raw`\bSystem\.(?:out|err)\.print(?:ln|f)?`),
    rewrite: () => 'console.log',
    message: 'This prints as Java does, with System.out.',
    hint: "TypeScript writes it: console.log('hello');",
  },
  {
    form: form(String.raw`(?=\w)(?<=: *)(?<type>(?:${NUMBERS}|bool|char)\b|(?:Array)?List<)`),
    rewrite: ({ type }) => typeFor(type),
    message: (type) => `${type.replace('<', '')} is not one of TypeScript's types.`,
    hint: "TypeScript's types are number (for whole numbers too), boolean and string, and an array of them is written string[].",
  },
  {
    form: form(String.raw`${FIRST}(?:@Override|import +java\..*|package +[\w.]+;)`),
    rewrite: () => '',
    message: 'This line belongs to Java.',
    hint: 'TypeScript needs nothing in its place.',
  },
  {
    form: form(String.raw`^<{7} .*|^={7}\r?$[^]{0,5000}?^>{7} .*`),
    rewrite: (_, whole) => whole.replace(/[^\n]/g, ''),
    message: 'Git has left this mark, where two versions of your code conflict.',
    hint: 'Keep one of the two versions. Delete the other, and the lines with <<<<<<<, ======= and >>>>>>>.',
  },
  {
    form: form(String.raw`${FIRST}public +class\b`),
    rewrite: () => 'export class',
    message: 'This class is made public as in Java.',
    hint: 'TypeScript writes it: export class Account { … }',
  },
  {
    form: form(String.raw`\b(?:elif(?= *\()|(?:and|or|not)(?= +[\w(!][^\n]{0,200}[;{)] *$))`),
    rewrite: (_, word) => ({ elif: 'else if', and: '&&', or: '||' })[word] ?? '!',
    message: (word) => `'${word}' is Python's, and TypeScript does not have it.`,
    hint: 'TypeScript has && for and, || for or, ! for not, and else if for elif.',
  },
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
