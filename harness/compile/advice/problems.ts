// Advice that follows from one of the compiler's own errors.
import type { Problem } from '../../../spec/observe/subject';
import { declaresClass } from '../../intake/names';
import type { SourceFile } from '../../intake/submission';
import { inserting, type TextChange } from '../text-change';
import { codeOnly, type Repair } from './repair';

interface Case {
  readonly problem: Problem;
  /** The characters that the compiler points at. */
  readonly word: string;
  readonly text: string;
  readonly files: readonly SourceFile[];
}

/** With no `message`, the compiler's own words stand. */
type Adviser = (
  each: Case,
) => { message?: string; hint: string; changes?: TextChange[]; needsNode?: true } | false | undefined;

const NODE_NAME =
  /^(process|require|module|exports|__dirname|__filename|Buffer|performance|(set|clear)(Timeout|Interval|Immediate)|queueMicrotask|window|document|fetch|prompt|alert|describe|it)$/;
const JAVA_MEMBERS: Readonly<Record<string, string | undefined>> = {
  add: 'push',
  size: 'length',
  get: 'at',
  contains: 'includes',
};

function everyMatch(text: string, pattern: RegExp, replacement: string): TextChange[] {
  return [...codeOnly(text).matchAll(pattern)].map(({ 0: whole, index }) => ({
    start: index,
    end: index + whole.length,
    text: replacement,
  }));
}

const needsNode: Adviser = ({ problem, word }) => {
  const isModule = /^['"][^.]/.test(word) && /^Cannot find (module|name)/.test(problem.text);
  return (
    (isModule || (NODE_NAME.test(word) && problem.text.startsWith('Cannot find name'))) && {
      message: `${word} belongs to Node, a browser or a library. Graded code may use only the language itself, console and your own files.`,
      hint: 'Delete that code, or move it into a file under test/, where it may be used. Installing types or changing tsconfig.json does not change the grade.',
      needsNode: true,
    }
  );
};

const importWithoutDot: Adviser = ({ problem: { start, code }, word, files }) =>
  code === 2307 &&
  files.some(({ name }) => name === `${word.slice(1, -1).replace(/\.[jt]s$/, '')}.ts`) && {
    hint: "An import of your own file begins with ./, as in: import { Account } from './Account';",
    changes: [inserting(start + 1, './')],
  };

const forgottenImport: Adviser = ({ problem, word, files }) => {
  const isUnknown = /^\w+$/.test(word) && problem.text.startsWith('Cannot find name');
  const home =
    isUnknown && files.find(({ name, text }) => name !== problem.file && declaresClass(text, word));
  return (
    home && {
      message: `${word} is declared in ${home.name}, and this file does not import it.`,
      hint: "Unlike in Java, files in one folder do not see each other. An import goes at the top: import { Account } from './Account';",
      changes: [inserting(0, `import { ${word} } from './${home.name}'; `)],
    }
  );
};

const forgottenThis: Adviser = ({ problem: { text, start }, word }) => {
  const owner = /Did you mean the (?:instance|static) member '(\w+)\./.exec(text)?.[1];
  return (
    owner !== undefined && {
      message: `${word} is a member of the class, and is used here by its name alone.`,
      hint: 'Java adds the object by itself, and TypeScript does not: a field is written this.total, and a static one Account.rate.',
      changes: [inserting(start, `${owner}.`)],
    }
  );
};

const javaMember: Adviser = ({ problem: { text, start, end, code }, word, text: source }) => {
  const own = /does not exist on type '.*\[\]'/.test(text)
    ? JAVA_MEMBERS[word]
    : code === 2349 && word === 'length' && word;
  return (
    typeof own === 'string' && {
      message: `An array has no ${word}() to call. That is how Java says it.`,
      hint: 'In TypeScript: names.push("Ada") adds, names[0] reads, and names.length, with no brackets, counts.',
      changes: [{ start, end: own === 'length' && source.startsWith('()', end) ? end + 2 : end, text: own }],
    }
  );
};

const parameterOfOverload: Adviser = ({ problem, word, text }) =>
  problem.text.startsWith('Cannot find name') &&
  /^\w+$/.test(word) &&
  new RegExp(`constructor *\\([^)]*\\b${word} *:[^)]*\\) *;`).test(text) && {
    message: `${word} is a parameter of a constructor line that has no body, so it does not exist here.`,
    hint: "Such lines only say how the constructor may be called. Unlike in Java, they share one body, which sees just its own parameters: in constructor(sizeOrName: number | string) { … }, typeof sizeOrName === 'number' tells which call it was.",
  };

const misspelling: Adviser = ({ problem: { text, start, end } }) => {
  const meant = /Did you mean '(#?\w+)'\?/.exec(text)?.[1];
  return (
    meant !== undefined && {
      hint: 'A name must be spelled just as it is declared, capitals too.',
      changes: [{ start, end, text: meant }],
    }
  );
};

/** The bodies become methods, and one constructor picks between them by the type of its first argument. */
const twoConstructors: Adviser = ({ problem, text }) => {
  if (problem.code !== 2392) return undefined;
  const bodies = [...codeOnly(text).matchAll(/(?:public +)?constructor(?= *\(([^)]*)\)\s*\{)/g)];
  const tests = bodies.map(([, parameters], index) => {
    const first =
      /^[^,:]*: *(number|boolean)\b(?!\[)/.exec(parameters)?.[1] ??
      (parameters.trim() ? 'object' : 'undefined');
    return `if (typeof given[0] === '${first}') (this as any).construct${index}(...given); else`;
  });
  return {
    message: 'This class has two constructors with a body each, as Java allows. TypeScript allows one body.',
    hint: "Write each form as a line with no body, and then one body for both: constructor(size: number); constructor(name: string); constructor(sizeOrName: number | string) { … }. In it, typeof sizeOrName === 'number' tells which was called.",
    changes: bodies.map(({ 0: whole, index: start }, index) => ({
      start,
      end: start + whole.length,
      text: `${index === 0 ? `constructor(...given: any[]) { ${tests.join(' ')} {} } ` : ''}private construct${index}`,
    })),
  };
};

const fieldNamedLikeMethod: Adviser = ({ problem, word, text }) =>
  problem.code === 2300 &&
  /^\w+$/.test(word) && {
    hint: 'Two things have the same name. Unlike in Java, a field and a method cannot share one.',
    changes: everyMatch(text, new RegExp(`\\b${word}\\b(?! *\\()`, 'g'), `${word}Field`),
  };

const assignedConstant: Adviser = ({ problem, word, text }) =>
  problem.code === 2588 &&
  /^\w+$/.test(word) && {
    hint: 'A const cannot be given another value. A variable that changes is declared with let.',
    changes: everyMatch(text, new RegExp(`\\bconst(?= +${word}\\b)`, 'g'), 'let'),
  };

const forgottenNew: Adviser = ({ problem }) =>
  problem.code === 2348 && {
    hint: 'An object is made with new, as in: new Account()',
    changes: [inserting(problem.start, 'new ')],
  };

const forgottenBrackets: Adviser = ({ problem }) =>
  problem.code === 2774 && {
    hint: 'A method is called with brackets after its name, even if it takes nothing: account.isOpen()',
    changes: [inserting(problem.end, '()')],
  };

const noFirstValue: Adviser = ({ problem: { code, end }, text }) => {
  const [typed, list] =
    /^: *(?:(\w+(?:\[\])+)|boolean)(?= *(;|$))/m.exec(text.slice(end).split('\n', 1)[0]) ?? [];
  return (
    code === 2564 && {
      hint: 'Unlike in Java, a field does not start as 0 or false. Give it a value where it is declared, or in the constructor.',
      changes: typed ? [inserting(end + typed.length, list ? ' = []' : ' = false')] : [],
    }
  );
};

const expectedMark: Adviser = ({ problem, text }) => {
  const mark = /^'([)\],;:(])' expected/.exec(problem.text)?.[1];
  const afterLastWord = codeOnly(text).slice(0, problem.start).trimEnd().length;
  return (
    mark !== undefined && {
      hint: 'Check that each ( and [ on this line, and on the one above, is closed.',
      changes: [inserting(afterLastWord, mark)],
    }
  );
};

const HINTS: readonly [RegExp, string][] = [
  [
    /possibly '(undefined|null)'|'(undefined|null)' is not assignable/,
    'That value may be missing. Test for that first, or give it a default.',
  ],
  [/implicitly has an? 'any/, 'Give it a type, after its name and a colon: amount: number'],
  [
    /is private and only accessible/,
    'Only its own class can reach a private member. Give that class a method to call.',
  ],
];

const generalHint: Adviser = ({ problem }) => {
  const [, hint] = HINTS.find(([words]) => words.test(problem.text)) ?? [];
  return hint !== undefined && { hint };
};

const ADVISERS = [
  importWithoutDot,
  needsNode,
  forgottenImport,
  forgottenThis,
  javaMember,
  parameterOfOverload,
  misspelling,
  twoConstructors,
  fieldNamedLikeMethod,
  assignedConstant,
  forgottenNew,
  forgottenBrackets,
  noFirstValue,
  expectedMark,
  generalHint,
];

export function adviceFor(problem: Problem, files: readonly SourceFile[]): Repair[] {
  const text = files.find(({ name }) => name === problem.file)?.text ?? '';
  const word = text.slice(problem.start, problem.end);
  for (const adviser of ADVISERS) {
    const found = adviser({ problem, word, text, files });
    if (found) {
      return [{ file: problem.file, line: problem.line, message: problem.text, changes: [], ...found }];
    }
  }
  return [];
}
