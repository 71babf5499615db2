// Errors in code that reads as TypeScript, and relies on something that only Java does.
import { declaresClass } from '../../../files/names';
import { inserting } from '../text-change';
import { codeOnly, lineAt } from './advice-record';
import { type Adviser, everyMatch, withoutStaticOn } from './adviser';

export const forgottenImport: Adviser = ({ problem, word, files, text: source }) => {
  const isUnknown = /^\w+$/.test(word) && problem.text.startsWith('Cannot find name');
  const home =
    isUnknown && files.find(({ name, text }) => name !== problem.file && declaresClass(text, word));
  return (
    home && {
      // The last import, even one in a comment, is where the next belongs.
      line: Math.max(source.split('\n').findLastIndex((line) => /\bimport .* from\b/.test(line)) + 1, 1),
      message: `${word} is declared in ${home.name}, and this file does not import it.`,
      hint: "Unlike in Java, files in one folder do not see each other. An import goes at the top: import { Account } from './Account';",
      changes: [inserting(0, `import { ${word} } from './${home.name}'; `)],
    }
  );
};

/** The compiler complains where the value is used, and not where the type is written. */
export const wrapperType: Adviser = ({ problem, files }) => {
  const type = /'(Boolean|Number|String)' is a wrapper object/.exec(problem.text)?.[1];
  const written = new RegExp(`(?<=: *)${type}\\b`, 'g');
  const home = type && files.find(({ text }) => everyMatch(text, written, '').length > 0);
  if (!home) return undefined;
  const changes = everyMatch(home.text, written, type.toLowerCase());
  return {
    file: home.name,
    line: lineAt(home, changes[0].start),
    message: `${type}, with a capital, is not TypeScript's type for a plain value, so ${problem.file} does not compile at line ${problem.line}.`,
    hint: "TypeScript's own types have no capital: number, string and boolean.",
    changes,
  };
};

export const forgottenThis: Adviser = ({ problem: { text, start }, word }) => {
  const owner = /Did you mean the (?:instance|static) member '(\w+)\./.exec(text)?.[1];
  return (
    owner !== undefined && {
      message: `'${word}' is a member of the class, and is used here by its name alone.`,
      hint: 'Unlike Java, TypeScript needs to be told whose member it is. For example, a field is written this.total, a method this.add(), and a static field Account.rate.',
      changes: [inserting(start, `${owner}.`)],
    }
  );
};

const JAVA_MEMBERS: Readonly<Record<string, string | undefined>> = {
  add: 'push',
  append: 'push',
  size: 'length',
  count: 'length',
  get: 'at',
  contains: 'includes',
};

export const javaMember: Adviser = ({ problem: { text, start, end, code }, word, text: source }) => {
  const own = /does not exist on type '.*\[\]'/.test(text)
    ? JAVA_MEMBERS[word.toLowerCase()]
    : code === 2349 && word === 'length' && word;
  return (
    typeof own === 'string' && {
      message: `An array has no ${word}${source.startsWith('(', end) ? '() to call' : ''}.`,
      hint: 'In TypeScript: names.push("Ada") adds, names[0] reads, and names.length, with no (), counts.',
      changes: [{ start, end: own === 'length' && source.startsWith('()', end) ? end + 2 : end, text: own }],
    }
  );
};

export const parameterOfOverload: Adviser = ({ problem, word, text }) =>
  problem.text.startsWith('Cannot find name') &&
  /^\w+$/.test(word) &&
  new RegExp(`constructor *\\([^)]*\\b${word} *:[^)]*\\) *;`).test(text) && {
    message: `${word} is a parameter of a constructor line that has no body, so it does not exist here.`,
    hint: "Such lines only say how the constructor may be called. Unlike in Java, they share one body, which sees just its own parameters: in constructor(sizeOrName: number | string) { … }, typeof sizeOrName === 'number' tells which call it was.",
  };

/** The bodies become methods, and one constructor picks between them by the type of its first argument. */
export const twoConstructors: Adviser = ({ problem, text }) => {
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

export const fieldNamedLikeMethod: Adviser = ({ problem, word, text }) =>
  problem.code === 2300 &&
  /^\w+$/.test(word) && {
    hint: 'Two things have the same name. In a class each needs its own, even where one is a field and the other a method.',
    changes: everyMatch(text, new RegExp(`\\b${word}\\b(?! *\\()`, 'g'), `${word}Field`),
  };

export const needlessStatic: Adviser = ({ problem: { code }, word, text }) => {
  const changes = code === 2576 ? withoutStaticOn(text, word) : [];
  return (
    changes.length > 0 && {
      line: lineAt({ text }, changes[0].start),
      message: `${word} is static, and is called on an object.`,
      hint: "A static method belongs to the class, and has no object's fields to work with.",
      changes,
    }
  );
};

export const forgottenSuper: Adviser = ({ problem: { code, start }, text }) =>
  code === 2377 && {
    hint: 'Unlike Java, TypeScript does not make that call by itself. Is your class meant to extend another?',
    changes: [inserting(codeOnly(text).indexOf('{', start) + 1, ' super();')],
  };

export const noFirstValue: Adviser = ({ problem: { code, end }, text }) => {
  const [typed, list] =
    /^: *(?:(\w+(?:\[\])+|Array<[\w<>[\]]+>)|boolean)(?= *(;|$))/m.exec(text.slice(end).split('\n', 1)[0]) ??
    [];
  return (
    code === 2564 && {
      hint: 'A field holds undefined until it is given a value, whatever its type. Give it one where it is declared, or in the constructor.',
      changes: typed ? [inserting(end + typed.length, list ? ' = []' : ' = false')] : [],
    }
  );
};
