// Puts a criterion's failed tests into words, with nothing to go by but the tests themselves.
import { counted, firstOf } from '../../words';
import type { Compilation } from '../compile/compile';
import { type FunctionOutline, isWithin, notWrittenYet } from '../compile/places';
import { CRASH_NOTES } from '../locate/pointers';
import { type Failure, ranOut, type Run, type Verdict } from '../verdict';
import type { Work } from '../work';
import { explainCrash } from './crashes';
import { pasteableCode } from './pasteable';

const MOST_FAILURES_SHOWN = 3;
/** Two values that are longer than this are shown one under the other, with the first place where they differ. */
const LONGEST_IN_A_SENTENCE = 40;
const LONGEST_SHOWN = 300;

export async function explainRun(work: Work, verdict: Verdict, run: Run): Promise<Verdict> {
  const { failures, total } = run;
  if (failures.length === 0) return { ...verdict, message: 'Every test was skipped.' };
  const shown: Failure[] = [];
  for (const failure of failures.slice(0, MOST_FAILURES_SHOWN)) shown.push(await work.inDetail(run, failure));
  const [failure] = shown;
  const { crash, record } = failure;
  const found = {
    ...verdict,
    failure,
    crash,
    evidence: { code: pasteableCode(failure), output: record?.output || undefined },
  };

  const unwritten = unwrittenIn(work.compilation, failure);
  const heading =
    failure.test === undefined && total === 1
      ? 'The tests could not start.'
      : total === 1
        ? "Your instructor's test fails."
        : `${failures.length} of your instructor's ${counted(total, 'test')} ${failures.length === 1 ? 'fails' : 'fail'}.`;
  if (unwritten) {
    const message = `${notWrittenYet(unwritten)} ${heading}`;
    const places = [
      { file: unwritten.file, line: unwritten.line, note: 'This is still as it was in the starter.' },
    ];
    return {
      ...found,
      message,
      places,
      diagnosis: 'not-implemented',
      isUnwritten: true,
      evidence: undefined,
    };
  }
  const more = failures.length > shown.length ? [`And ${failures.length - shown.length} more.`] : [];
  return {
    ...found,
    message: [heading, ...shown.map(describeTest), ...more].join('\n'),
    failedAs: crash && explainCrash(crash).diagnosis ? undefined : failedAs(failures, failure),
    hint: crash && explainCrash(crash).hint,
    diagnosis: crash && explainCrash(crash).diagnosis,
    places: crash?.place && [{ ...crash.place, note: CRASH_NOTES[crash.kind] }],
  };
}

/** The function that the test ran into, or called, and that is still the starter's. */
function unwrittenIn({ unwritten }: Compilation, { crash, record }: Failure): FunctionOutline | undefined {
  const place = crash?.place;
  if (place) return unwritten.find((each) => isWithin(place, each));
  return unwritten.find(({ name, owner }) =>
    record?.calls?.some(({ kind, member }) =>
      kind === 'new' ? name === 'constructor' && member === owner : member === name,
    ),
  );
}

function describeTest(failure: Failure): string {
  const { title, input } = failure;
  return `${title && `"${title}": `}${whatWentWrong(failure)}${input ? `\n  The smallest input on which it fails: ${input.replace(/^\[(.*)\]$/, '$1')}` : ''}`;
}

function whatWentWrong({ message, crash, comparison, record }: Failure): string {
  const [hook = ''] = /^The \w+ hook failed: /.exec(message) ?? [];
  if (crash?.kind === 'missing') {
    return (
      hook +
      (crash.text
        ? `There is no method ${crash.text}(), which this test calls.`
        : 'It calls something that your code does not have.')
    );
  }
  if (crash) {
    const needsWords = ranOut(crash) ? message.includes('InternalError') : crash.place;
    return needsWords ? hook + explainCrash(crash).message : message;
  }
  if (message.startsWith('Property failed by returning')) {
    return 'What the test checks is not true of your code.';
  }
  if (/expected \[Function.*\] to throw (an error|[\w']+)$|^Missing expected exception/.test(message)) {
    return `${hook}A call should throw an error, and with your code it does not.`;
  }
  if (!comparison?.wanted) return message;

  const [, own] = /^(.+?): expected /.exec(message.slice(hook.length)) ?? [];
  const [prefix, { expected, actual }] = [hook + (own ? `${own}: ` : ''), comparison];
  // Unless the value can be traced to a call, the test may have worked it out from what the code gave.
  const theirs = record?.checked ? 'your code gave' : 'with your code it was';
  if (Math.max(expected.length, actual.length) <= LONGEST_IN_A_SENTENCE) {
    return `${prefix}Expected ${expected}, but ${theirs} ${actual === expected ? 'another object that only looks the same' : actual}.`;
  }
  const cut = (code: string): string =>
    code.length > LONGEST_SHOWN ? `${code.slice(0, LONGEST_SHOWN)}…` : code;
  const difference = firstDifference(comparison.values?.expected, comparison.values?.actual, '');
  return [
    `${prefix}The value is not the expected one.`,
    `  Expected: ${cut(expected)}`,
    `  Yours:    ${cut(actual)}`,
    ...(difference ? [`  ${difference}`] : []),
  ].join('\n');
}

function firstDifference(expected: unknown, actual: unknown, path: string): string | undefined {
  if (JSON.stringify(expected) === JSON.stringify(actual)) return undefined;
  if (
    typeof expected === 'string' &&
    typeof actual === 'string' &&
    Math.max(expected.length, actual.length) > LONGEST_IN_A_SENTENCE
  ) {
    const at = [...Array(expected.length + 1).keys()].find((index) => expected[index] !== actual[index]) ?? 0;
    const [wanted, found] = [expected, actual].map((text) =>
      JSON.stringify(text.slice(Math.max(at - 10, 0), at + 20)),
    );
    return `They first differ at index ${at}${path && ` of ${path}`}: expected …${wanted}…, yours …${found}….`;
  }
  if (typeof expected === 'object' && typeof actual === 'object' && expected && actual) {
    const keys = [...new Set([...Object.keys(expected), ...Object.keys(actual)])];
    const inner = (key: string): string | undefined =>
      firstDifference(
        Reflect.get(expected, key),
        Reflect.get(actual, key),
        Array.isArray(expected) ? `${path}[${key}]` : `${path}.${key}`,
      );
    return keys.reduce<string | undefined>((found, key) => found ?? inner(key), undefined);
  }
  const [wanted, found] = [expected, actual].map(
    (value) => JSON.stringify(value)?.slice(0, LONGEST_SHOWN) ?? 'nothing',
  );
  return path ? `They first differ at ${path}: expected ${wanted}, yours ${found}.` : undefined;
}

/** It has nothing that two programs with the same mistake would differ in, such as a name of the student's own. */
function failedAs(failures: readonly Failure[], { crash, comparison, message, focus }: Failure): string {
  const way = crash
    ? crash.kind === 'threw'
      ? `stops with ${/^\w*Error/.exec(crash.text)?.[0] ?? 'an error'}`
      : 'cannot be run'
    : /to throw|Missing expected/.test(message)
      ? 'does not throw as it should'
      : comparison?.wanted && !focus && comparison.actual.length <= LONGEST_IN_A_SENTENCE
        ? `gives ${comparison.actual}`
        : 'gives a wrong value';
  return failures[0].title
    ? `${firstOf(failures.map(({ title }) => `"${title}"`))}${failures.length > 1 ? '. The first' : ''} ${way}`
    : 'the code does not load';
}
