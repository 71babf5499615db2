// Forms that beginners bring from Java.
import { FIRST, form, type Habit, NAME, NUMBERS } from './habit';

const TYPE = String.raw`(?<type>(?:${NUMBERS}|boolean|bool|char|number|string|void|[A-Z]\w*)(?:<[\w<>[\], ]{0,60}>)?(?:\[\])*)`;
const MODIFIERS = String.raw`(?:(?:public|private|protected|static|final|readonly) +)`;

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

export const JAVA_HABITS: readonly Habit[] = [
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
    form: form(String.raw`${FIRST}public +class\b`),
    rewrite: () => 'export class',
    message: 'This class is made public as in Java.',
    hint: 'TypeScript writes it: export class Account { … }',
  },
];
