// Repairs what does not compile: by the advice on the compiler's errors, or else by confining the error.
import ts from 'typescript';
import type { JudgingSettings } from '../../assignment/assignment';
import type { SourceFile } from '../../files/submission';
import type { Mend } from '../../result';
import { repaired } from '../compile/advice/advice';
import type { Advice } from '../compile/advice/advice-record';
import { type Compilation, compile } from '../compile/compile';
import { functionAt, isWithin, linesIn, type Place } from '../compile/places';
import { runnable } from '../runnable';
import type { Crash } from '../verdict';
import { Work } from '../work';
import { halfTypedLine, textsThatParse } from './syntax-repairs';

/** An error hides those behind it, so the source may have to be repaired more than once. */
const MOST_ROUNDS = 4;
/** How many repairs that parse are compared by how they behave. */
const MOST_COMPARED = 6;

export interface SourceRepair {
  readonly compilation: Compilation;
  readonly mends: readonly Mend[];
  /** The lines that keep a file from parsing, where one line alone does. */
  readonly brokenLines: readonly Place[];
  /** The errors that were repaired too, and that the compiler names only once the files parse. */
  readonly laterErrors: readonly Advice[];
}

export async function repairedSource(
  settings: JudgingSettings,
  handedIn: readonly SourceFile[],
  original: Compilation,
): Promise<SourceRepair | undefined> {
  let best:
    | { files: readonly SourceFile[]; compilation: Compilation; passed: number; laterErrors: Advice[] }
    | undefined;
  const brokenLines = handedIn.flatMap((file) => halfTypedLine(file) ?? []);
  // A method that ends in a half-typed line counts as not written, unless it does its work without that line.
  const breaksOff = brokenLines.some((place) => isLastInMethod(handedIn, place));
  const ways = waysToParse(handedIn, original).slice(0, MOST_COMPARED);
  for (const parsing of ways) {
    let [files, compiled] = [
      parsing,
      parsing === handedIn ? original : compile(settings.assignment, parsing),
    ];
    // To leave a line out may itself make errors in its method.
    const laterErrors = repairsIn(compiled).filter((place) => {
      const method = functionAt(compiled.outline, place);
      return parsing !== handedIn && !brokenLines.some((each) => method && isWithin(each, method));
    });
    for (let round = 0; round < MOST_ROUNDS && repairsIn(compiled).length > 0; round++) {
      files = repaired(files, compiled.advice);
      compiled = compile(settings.assignment, files);
    }
    const compilation = await runnable(settings, compiled);
    const passed = ways.length > 1 ? await sharePassed(new Work(settings, compilation), breaksOff) : 1;
    if (!best || passed > best.passed) best = { files, compilation, passed, laterErrors };
    if (passed === 1) break;
  }
  const mends = best ? changedLines(handedIn, best.files, 'compiles') : [];
  return best && mends.length > 0
    ? {
        compilation: { ...best.compilation, isRepaired: true },
        mends,
        brokenLines,
        laterErrors: best.laterErrors,
      }
    : undefined;
}

function repairsIn({ advice }: Compilation): Advice[] {
  return advice.filter(({ changes }) => changes.length > 0);
}

/** Whether only comments and closing braces follow a line, up to a blank line or the end of the file. */
function isLastInMethod(files: readonly SourceFile[], { file, line }: Place): boolean {
  const after = linesIn(files, file)
    .slice(line)
    .map((text) => text.trim())
    .filter((text) => !text.startsWith('//'));
  const isClosing = (text: string): boolean => /^\}[\s}]*(\/\/.*)?$/.test(text);
  const code = after.findIndex((text) => text !== '' && !isClosing(text));
  return code < 0 || (after[code - 1] === '' && after.slice(0, code).some(isClosing));
}

/** Forms of the files in which all of them parse, the likeliest first. */
function waysToParse(files: readonly SourceFile[], { problems }: Compilation): (readonly SourceFile[])[] {
  const broken = files.filter(({ name }) =>
    problems.some(({ kind, file }) => kind === 'syntax' && file === name),
  );
  return broken.reduce<(readonly SourceFile[])[]>(
    (ways, file) => {
      const texts = textsThatParse(file);
      if (texts.length === 0) return ways;
      return texts.flatMap((text) =>
        ways.map((way) => way.map((each) => (each === file ? { ...file, text } : each))),
      );
    },
    [files],
  );
}

/** How much of the tests passes. Errors that are left count against it, a little. */
export async function sharePassed(work: Work, breaksOff: boolean): Promise<number> {
  const criteria = work.settings.criteria.filter(
    (each) => each.files && !each.isAsHandedIn && !each.isDesign,
  );
  let passed = 0;
  for (const criterion of criteria) {
    const { state, failures, total } = await work.run(criterion, { endsAtFailure: criterion.isAllOrNothing });
    const { crash } = failures.at(0) ?? {};
    const forHowItFails =
      crash?.kind === 'stub' && breaksOff && !isForSomeCases(work, crash) ? 0.25 : crash ? 0 : 0.2;
    const share = criterion.isAllOrNothing || total === 0 ? 0 : 1 - failures.length / total;
    passed += state === 'passed' ? 1 : share + (1 - share) * forHowItFails;
  }
  const { problems, brokenSignatures } = work.compilation;
  return (
    (passed - Math.min(problems.length + brokenSignatures.length, 5) / 20) / Math.max(criteria.length, 1)
  );
}

/** A stub in a helper that only some cases call would hide all the other cases, which are written. */
function isForSomeCases({ compilation }: Work, { place }: Crash): boolean {
  const name = functionAt(compilation.outline, place)?.name;
  const isBranch = (node: ts.Node): boolean =>
    ts.isConditionalExpression(node.parent ?? node)
      ? node !== (node.parent as ts.ConditionalExpression).condition
      : ts.isIfStatement(node.parent ?? node) && ts.isStatement(node);
  const calls = compilation
    .statements()
    .flatMap(({ nodes }) => nodes.filter(ts.isCallExpression))
    .filter(({ expression }) => expression.getText() === `this.${name}`);
  return calls.length > 0 && calls.every((call) => ts.findAncestor(call, isBranch));
}

export function changedLines(
  before: readonly SourceFile[],
  after: readonly SourceFile[],
  criterion: string,
): Mend[] {
  return after.flatMap(({ name, text }, index) => {
    const old = before[index].text.split('\n');
    return text.split('\n').flatMap((line, number) => {
      const [was, is] = [old[number].trim(), line.trim()];
      return was === is
        ? []
        : [
            {
              criterion,
              file: name,
              line: number + 1,
              edit: is ? `\`${was}\` → \`${is}\`` : `remove \`${was}\``,
            },
          ];
    });
  });
}
