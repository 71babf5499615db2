// Errors that come of one wrong or missing word.
import ts from 'typescript';
import { declaresClass, stemOf } from '../../../files/names';
import { descendants, isAssigned, referencesIn } from '../syntax';
import { inserting, type TextChange } from '../text-change';
import { codeOnly, lineAt } from './advice-record';
import { type Adviser, everyMatch, isAssignedAt } from './adviser';

export const importWithoutDot: Adviser = ({ problem: { start, code }, word, files }) =>
  code === 2307 &&
  files.some(({ name }) => name === `${word.slice(1, -1).replace(/\.[jt]s$/, '')}.ts`) && {
    hint: "An import of your own file begins with ./, as in: import { Account } from './Account';",
    changes: [inserting(start + 1, './')],
  };

/** A class that is taken from the wrong file, with `import * as`, or with `require`. */
export const wrongImport: Adviser = ({ problem, word, text, files }) => {
  const ownLine = text.split('\n')[problem.line - 1];
  const name =
    word === 'require' ? /\b[A-Z]\w*/.exec(ownLine)?.[0] : [2305, 2351].includes(problem.code) && word;
  const home =
    name &&
    /^\w+$/.test(name) &&
    files.find((file) => file.name !== problem.file && declaresClass(file.text, name));
  if (!home || (problem.code === 2305 && problem.text.includes(`./${stemOf(home.name)}`))) return undefined;
  const whole = String.raw`^(import +\* +as +${name}\b|(const|let|var) .*\b${name}\b.*\brequire\().*`;
  const [found] = everyMatch(
    text,
    new RegExp(problem.code === 2305 ? String.raw`\b${name}\b,?` : whole, 'gm'),
    '',
  );
  return (
    found && {
      line: lineAt({ text }, found.start),
      message: `This line does not import the class ${name}, which is declared in ${home.name}, as TypeScript needs.`,
      hint: "An import names the class, in braces, and then its file: import { Account } from './Account';",
      changes: [inserting(0, `import { ${name} } from './${home.name}'; `), found],
    }
  );
};

/** A line that breaks off at a dot runs on into the next, and so still parses. */
export const endsInDot: Adviser = ({ problem: { code, start }, text }) => {
  const broken = [2339, 2551].includes(code)
    ? /^ *[\w.#[\]]+\.(?=\s*\n\s*$(?![^]))/m.exec(codeOnly(text.slice(0, start)))
    : null;
  return (
    broken !== null && {
      message: 'This line ends in a dot, so it runs on into the next.',
      hint: 'Finish the line, or delete it.',
      line: lineAt({ text }, broken.index),
      changes: [{ start: broken.index, end: broken.index + broken[0].length, text: '' }],
    }
  );
};

export const misspelling: Adviser = ({ problem: { text, start, end }, text: source, files }) => {
  const meant = /Did you mean '(#?\w+)'\?/.exec(text)?.[1];
  if (meant === undefined) return undefined;
  // The compiler may offer a method for what is used as a field.
  const isMethod = source[start - 1] === '.' && files.some((file) => file.text.includes(`${meant}(`));
  const hint =
    isMethod && source[end] !== '('
      ? `${meant} is a method. Is there a field of the name that you wrote, and can it be reached from here?`
      : 'A name must be spelled just as it is declared, capitals too.';
  return isMethod && isAssignedAt(source, end)
    ? { hint, message: text.replace(/ Did you mean.*/, '') }
    : { hint, changes: [{ start, end, text: meant }] };
};

export const assignedConstant: Adviser = ({ problem: { code, start, line }, word, text }) => {
  if (code !== 2588 || !/^\w+$/.test(word)) return undefined;
  const changes = everyMatch(text, new RegExp(`\\bconst(?= +${word}\\b)`, 'g'), 'let');
  const declaration = changes.findLast((each) => each.start < start);
  return {
    message: `${word} is a constant, and line ${line} gives it another value.`,
    line: declaration ? lineAt({ text }, declaration.start) : line,
    hint: 'A const cannot be given another value. A variable that changes is declared with let.',
    changes,
  };
};

/** How the field is used shows what it should begin as. */
export const undeclaredPrivateField: Adviser = ({ problem: { code, start }, word, text }) => {
  const header = [...codeOnly(text.slice(0, start)).matchAll(/\bclass\b[^{]*\{/g)].at(-1);
  if (code !== 1111 || !header || !/^#\w+$/.test(word)) return undefined;
  const isUsed = (how: string): boolean => new RegExp(`${word}\\s*(${how})`).test(text);
  const value = isUsed('\\.push\\b') ? ' = []' : isUsed('\\+\\+|[-+]=') ? ' = 0' : '';
  return {
    hint: 'A field whose name begins with # needs a line of its own in the class, outside every method.',
    changes: [inserting(header.index + header[0].length, ` ${word}${value};`)],
  };
};

export const forgottenNew: Adviser = ({ problem: { code, start, end, text }, word }) =>
  (code === 2348 || (code === 2345 && text.startsWith(`Argument of type 'typeof ${word}'`))) && {
    hint: 'An object is made with new, as in: new Account()',
    changes: [inserting(start, 'new '), ...(code === 2345 ? [inserting(end, '()')] : [])],
  };

export const forgottenBrackets: Adviser = ({ problem: { code, text, start, end }, word }) => {
  const compared = /types '\(\) => /.test(text) ? /^[\w.#[\]]+(?= *[=!]=)/.exec(word)?.[0] : undefined;
  return (
    (code === 2774 || compared !== undefined) && {
      hint: 'A method is called with brackets after its name, even if it takes nothing: account.isOpen()',
      changes: [inserting(compared ? start + compared.length : end, '()')],
    }
  );
};

export const typedConstructor: Adviser = ({ problem: { code, start, end }, text }) =>
  code === 1093 && {
    hint: 'A constructor has no return type, not even void.',
    changes: [{ start: text.lastIndexOf(':', start), end, text: '' }],
  };

export const keywordOnMember: Adviser = ({ problem: { code, start, end }, word }) =>
  code === 1068 &&
  /^(function|let|var)$/.test(word) && {
    message: `${word} is not used directly inside a class.`,
    hint: 'There, a method or a field begins with its name, or with private: half(amount: number): number { … }',
    changes: [{ start, end, text: '' }],
  };

export const importedAsType: Adviser = ({ problem: { code, line }, word, text }) => {
  if (code !== 1361 || !/^\w+$/.test(word)) return undefined;
  const changes = everyMatch(text, new RegExp(`\\btype +(?=(\\{[^}]*)?\\b${word}\\b)`, 'g'), '');
  return {
    line: changes.length > 0 ? lineAt({ text }, changes[0].start) : line,
    message: `${word} is imported with import type, so it cannot be used as a value.`,
    hint: "import type is for interfaces. A class that is used with new is imported without it: import { Account } from './Account';",
    changes,
  };
};

export const unknownTypeName: Adviser = ({ problem: { code, end }, word }) => {
  const [, quoted, name] = (code === 2367 && /^typeof .+(['"](\w+)['"])$/.exec(word)) || [];
  if (!name) return undefined;
  const meant = /^(int|integer|float|double|num|number)$/i.test(name) ? 'number' : 'object';
  return {
    message: `typeof never gives ${quoted}.`,
    hint: "It gives 'number', 'string' or 'boolean', and 'object' for an array.",
    changes: /^bool|^str/i.test(name) ? [] : [{ start: end - quoted.length, end, text: `'${meant}'` }],
  };
};

export const extendedInterface: Adviser = ({ problem: { code, start }, text }) =>
  code === 2689 && {
    hint: 'As in Java, a class extends a class and implements an interface.',
    changes: everyMatch(text.slice(0, start), /\bextends(?=\s*$)/g, 'implements'),
  };

export const newOfInterface: Adviser = ({ problem: { code, start, end }, word, text, files }) => {
  if (code !== 2693 || !/^\w+$/.test(word) || !/\bnew +$/.test(text.slice(0, start))) return undefined;
  const implementing = new RegExp(`\\bclass (\\w+) implements ${word}\\b`);
  const made = files.map((file) => implementing.exec(file.text)?.[1]).find(Boolean);
  return {
    message: `${word} is an interface, and new needs a class.`,
    hint: 'An interface only says what an object can do. Make the object from a class that implements it.',
    changes: made ? [{ start, end, text: made }] : [],
  };
};

export const forgottenReturn: Adviser = ({ problem: { code, end }, text }) => {
  const [head] = /^[^{;]{0,80}\{\s*(?=[^{};=]+(===?[^{};=]+)?;?\s*\})/.exec(codeOnly(text).slice(end)) ?? [];
  const start = end + (head?.length ?? 0);
  const printing = text.startsWith('console.log', start) ? 'console.log' : '';
  return (
    [2355, 2378].includes(code) && {
      hint: 'A method gives a value back only with return.',
      changes: head ? [{ start, end: start + printing.length, text: 'return ' }] : returnOfResult(text, end),
    }
  );
};

/** For a function that declares just one variable in its own block, and then works on it. */
function returnOfResult(text: string, position: number): TextChange[] {
  const owner = descendants(ts.createSourceFile('', text, ts.ScriptTarget.ES2022, true))
    .filter(ts.isBlock)
    .find(({ parent, pos }) => ts.isFunctionLike(parent) && pos >= position);
  const [result, ...others] = (owner?.statements.filter(ts.isVariableStatement) ?? []).flatMap(
    ({ declarationList }) => declarationList.declarations.map(({ name }) => name.getText()),
  );
  const isWorkedOn = owner && referencesIn(owner).get(result)?.some(isAssigned);
  return isWorkedOn && others.length === 0 ? [inserting(owner.end - 1, `; return ${result}; `)] : [];
}

export const valueBelowReturn: Adviser = ({ problem: { end }, word, text }) => {
  const [value] = (word === 'return' && /^ *\r?\n\s*[\w(!][^;{}]*/.exec(codeOnly(text).slice(end))) || [];
  return (
    value !== undefined && {
      message: 'This return ends with its line, and gives back nothing.',
      hint: 'The value must begin on the same line as return.',
      changes: [inserting(end, ' ('), inserting(end + value.length, ')')],
    }
  );
};

export const thisInPlainFunction: Adviser = ({ problem: { code, start, line }, text }) => {
  if (code !== 2683) return undefined;
  const changes = [...codeOnly(text).matchAll(/\bfunction *(\([^()]*\)(?: *: *\w+)?)/g)].map(
    ({ 0: whole, 1: head, index }) => ({ start: index, end: index + whole.length, text: `${head} =>` }),
  );
  const own = changes.findLast((each) => each.start < start);
  return {
    message: 'Inside a function that begins with the word function, this is no longer your object.',
    line: own ? lineAt({ text }, own.start) : line,
    hint: 'An arrow function keeps the this of its method: words.forEach((word) => this.add(word))',
    changes,
  };
};

export const loopOverKeys: Adviser = ({ problem: { text: words, start }, text }) => {
  const loop = [
    ...codeOnly(text)
      .slice(0, start)
      .matchAll(/\bfor *\((?:const|let|var) +(\w+) +in\b/g),
  ].at(-1);
  const line = loop && lineAt({ text }, loop.index);
  const isNear = loop && text.slice(loop.index, start).split('\n').length <= 8;
  return (
    isNear &&
    /'string'|index expression is not of type/.test(words) && {
      line,
      message: "A loop with in goes through an array's indexes, and gives them as strings.",
      hint: 'For the items themselves, TypeScript has for (const word of words). For their indexes as numbers, it has for (let i = 0; i < words.length; i++).',
      changes: text.startsWith(`${loop[1]}.`, start - loop[1].length - 1)
        ? [{ start: loop.index, end: loop.index + loop[0].length, text: loop[0].replace(/in$/, 'of') }]
        : [],
    }
  );
};

export const expectedMark: Adviser = ({ problem, word, text }) => {
  const mark = /^'([)\],;:(])' expected/.exec(problem.text)?.[1];
  const before = codeOnly(text).slice(0, problem.start).trimEnd();
  // At the end of a statement, the compiler asks for a comma where a list has not been closed.
  const isListOpen = mark === ',' && word === ';' && before.split('[').length > before.split(']').length;
  return (
    mark !== undefined && {
      hint: 'Check that each ( and [ on this line, and on the one above, is closed.',
      ...(isListOpen && { message: 'A [ in this statement is never closed.' }),
      changes: [inserting(before.length, isListOpen ? ']' : mark)],
    }
  );
};
