import { samePlace } from '../observe/outline';
import { compileErrors, fieldsOf, hasAnyField } from '../observe/source';
import { allOf, counted, plural } from '../words';
import { findingOf } from './evidence';
import type { Explain } from './finding';

const MOST_PROBLEMS_SHOWN = 5;

/** What a beginner most likely did, by the compiler's words for it. */
const HINTS: readonly [RegExp, string][] = [
  [
    /'}' expected|Declaration or statement expected|A constructor, method, accessor, or property was expected/,
    'A { or a } is probably missing or extra, some way above the first of these lines. Formatting the file in your editor shows where.',
  ],
  [/Duplicate identifier/, 'Two things have the same name. A field and a method cannot share one.'],
  [
    /possibly '(undefined|null)'|'(undefined|null)' is not assignable/,
    'That value may be missing. Test for that first, or give it a default.',
  ],
  [/Cannot find name '[A-Z]/, 'Check the spelling, and that the file imports it.'],
];

export const explainCompileErrors: Explain = (submission) => {
  const problems = compileErrors(submission);
  const lines = problems.filter(
    (problem, index) => problems.findIndex((other) => samePlace(problem, other)) === index,
  );
  const shown = lines.slice(0, MOST_PROBLEMS_SHOWN);
  const [, hint] = HINTS.find(([words]) => problems.some(({ text }) => words.test(text))) ?? [];
  const listed = shown.map(({ kind, file, line, text }) =>
    kind === 'missing' ? text : `${file}, line ${line}: ${text}`,
  );
  const more =
    lines.length > shown.length
      ? [`There are errors on ${counted(lines.length - shown.length, 'more line')}.`]
      : [];
  return {
    message: [...listed, ...more].join('\n'),
    hint:
      hint ?? (lines.length > 1 ? 'Mend the first one first: the others often follow from it.' : undefined),
    places: shown.filter(({ kind }) => kind !== 'missing'),
  };
};

export const explainSignatures: Explain = (submission, { trial }) => {
  if (trial) return { ...findingOf(submission, trial, { message: '' }), scenario: undefined };
  const { brokenSignatures: broken, outline } = submission.subject;
  const declarations = outline.classes.flatMap((each) => [each, ...each.methods]);
  return {
    message: `The assignment asks for ${allOf(broken.map(({ wanted }) => wanted))}.`,
    hint: 'Compare your code with the handout, letter for letter. Other code relies on these exact names and types.',
    places: declarations.filter(({ name }) => broken.some((signature) => signature.name === name)),
  };
};

export const explainOpenFields: Explain = (submission) => {
  if (!hasAnyField(submission)) {
    const cell = submission.outlineOf('cell');
    return {
      diagnosis: 'not-implemented',
      message: `${submission.classes.cell} has no fields yet.`,
      hint: 'Begin with a private field that says whether the cell is alive, and a method that gives it out.',
      places: cell && [cell],
    };
  }
  const open = fieldsOf(submission).filter(({ access }) => access !== 'private');
  return {
    message: `The ${plural(open.length, 'field')} ${allOf(open.map(({ name }) => name))} ${open.length === 1 ? 'is' : 'are'} not private.`,
    hint: open.some(({ access }) => access === 'protected')
      ? 'A protected field is still open to subclasses. Make it private.'
      : 'A field is public unless it is marked private. If another class needs it, give that class a method to call.',
    places: open,
  };
};
