// One-token edits of right solutions, as a student might make by accident.
import fc from 'fast-check';
import ts from 'typescript';
import { type Assignment, studentFiles } from '../../assignment/assignment';
import { builtInRubric } from '../../built-ins';
import type { SourceFile, Submission } from '../../files/submission';
import { compile } from '../../judge/compile/compile';
import type { Span } from '../../judge/compile/places';
import { descendants } from '../../judge/compile/syntax';
import { behavesRightly } from './model-run';

export interface Slip extends Span {
  readonly name: string;
  readonly submission: Submission;
  /** For Life: by a run against the model, in which the grader has no part. */
  readonly isHarmless: boolean;
}

interface Edit {
  readonly kind: 'operator' | 'number' | 'twin name' | 'dropped statement';
  readonly node: ts.Node;
  readonly text: string;
}

// prettier-ignore
const OPERATORS: Readonly<Record<string, readonly string[] | undefined>> = {
  '<': ['<=', '>'], '<=': ['<', '>='], '>': ['>=', '<'], '>=': ['>', '<='], '===': ['!==', '>='], '!==': ['==='],
  '==': ['!=', '>='], '!=': ['=='], '&&': ['||'], '||': ['&&'], '+': ['-'], '-': ['+'], '*': ['+'], '+=': ['-=', '='],
};
const STEPS: Readonly<Record<string, string | undefined>> = { '++': '--', '--': '++', '!': '', '-': '' };
/** Each word is mistaken for the other of its pair, wherever it stands in a name. */
// prettier-ignore
const TWINS = [
  ['row', 'col'], ['rows', 'cols'], ['row', 'column'], ['rows', 'columns'], ['width', 'height'], ['r', 'c'], ['i', 'j'],
  ['x', 'y'], ['w', 'h'], ['dr', 'dc'], ['dx', 'dy'], ['nr', 'nc'], ['min', 'max'], ['down', 'right'], ['plan', 'act'],
  ['true', 'false'], ['alive', 'next'], ['current', 'next'],
];

function twinsOf(name: string): string[] {
  const words = name.split(/(?=[A-Z])/);
  return words.flatMap((word, index) =>
    TWINS.filter((pair) => pair.includes(word.toLowerCase())).map((pair) => {
      const twin = pair[1 - pair.indexOf(word.toLowerCase())];
      return words.with(index, /^[A-Z]/.test(word) ? twin[0].toUpperCase() + twin.slice(1) : twin).join('');
    }),
  );
}

function editsOf(node: ts.Node): Edit[] {
  const each = (kind: Edit['kind'], texts: readonly string[] = [], at = node): Edit[] =>
    texts.map((text) => ({ kind, node: at, text }));
  if (/^(module\.)?exports\b/.test(node.getText()) && ts.isExpressionStatement(node)) return [];
  if (ts.findAncestor(node, (above) => ts.isTypeNode(above) || ts.isImportDeclaration(above))) return [];
  if (ts.isBinaryExpression(node)) {
    return each('operator', OPERATORS[node.operatorToken.getText()], node.operatorToken);
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    const operator = ts.tokenToString(node.operator) as string;
    const other = STEPS[operator];
    return each('operator', other === undefined ? [] : [node.getText().replace(operator, other)]);
  }
  if (ts.isNumericLiteral(node)) {
    return each(
      'number',
      [1, -1]
        .map((step) => Number(node.text) + step)
        .filter((n) => n >= 0)
        .map(String),
    );
  }
  if (ts.isExpressionStatement(node) || ts.isContinueStatement(node) || ts.isBreakStatement(node)) {
    return each('dropped statement', [';']);
  }
  const isUse =
    ts.isIdentifier(node) &&
    ((node.parent as ts.NamedDeclaration).name !== node || ts.isPropertyAccessExpression(node.parent));
  const isBoolean = node.kind === ts.SyntaxKind.TrueKeyword || node.kind === ts.SyntaxKind.FalseKeyword;
  return isUse || isBoolean ? each('twin name', twinsOf(node.getText())) : [];
}

/** A seeded sample of the edits that still compile. */
export function slipsOf(
  right: readonly { name: string; submission: Submission }[],
  count: number,
  seed: number,
  own?: Assignment,
): Slip[] {
  const all = right.flatMap(({ name, submission }) => {
    const assignment = own ?? builtInRubric(submission.assignment).assignment;
    const written = submission.files.filter((file) => studentFiles(assignment).includes(file.name));
    return written.flatMap((file) =>
      descendants(ts.createSourceFile(file.name, file.text, ts.ScriptTarget.ES2022, true))
        .flatMap(editsOf)
        .map((edit) => ({ name, submission, file, edit })),
    );
  });
  const [shuffled] = fc.sample(fc.noBias(fc.shuffledSubarray(all, { minLength: all.length })), {
    seed,
    numRuns: 1,
  });
  const slips: Slip[] = [];
  for (const { name, submission, file, edit } of shuffled) {
    const slipped = {
      ...submission,
      files: submission.files.map((each) => (each === file ? withEdit(file, edit) : each)),
    };
    if (compile(own ?? builtInRubric(submission.assignment).assignment, slipped.files).problems.length > 0) {
      continue;
    }
    const line = file.text.slice(0, edit.node.getStart()).split('\n').length;
    const change = `${edit.node.getText().split('\n')[0].slice(0, 60)} → ${edit.kind === 'dropped statement' ? 'dropped' : edit.text}`;
    slips.push({
      name: `${name}/${file.name}:${line} ${change}`,
      file: file.name,
      line,
      lastLine: file.text.slice(0, edit.node.end).split('\n').length,
      submission: slipped,
      isHarmless: !own && behavesRightly(slipped),
    });
    if (slips.length === count) break;
  }
  return slips;
}

/** Keeps the line breaks, so that the other lines keep their numbers. */
function withEdit(file: SourceFile, { node, text }: Edit): SourceFile {
  const breaks = node.getText().replace(/[^\n]/g, '');
  return { ...file, text: file.text.slice(0, node.getStart()) + text + breaks + file.text.slice(node.end) };
}
