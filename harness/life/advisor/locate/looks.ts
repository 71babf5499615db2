// For some mistakes, what the line usually looks like.
import ts from 'typescript';
import { groupBy } from '../../../group';
import type { Statement } from '../../../judge/compile/statements';
import { once } from '../../../once';
import { OWN_CALL, type WithRoles } from './roles';

type Look = (statement: Statement, each: WithRoles, all: readonly WithRoles[]) => boolean;

/** Each with its weight: more for a look that says more. */
const LOOKS: Readonly<Record<string, readonly [number, Look] | undefined>> = {
  'wraps-around': [
    7,
    ({ kind, text }) =>
      kind !== 'loop' &&
      !/^\w+ \w+ = 0;/.test(text) &&
      /%|\.at\(|\* *[\w.#]+ *\+|\? *[\w.]+ *- *1|[^=!<>]= *(0|[\w.]+ *- *1);/.test(text),
  ],
  'counts-self': [
    3,
    (statement) =>
      (statement.kind === 'condition' && compares(statement)) ||
      /Math\.(min|max)|\bclamp\w*\(|\b0, *0\b/.test(statement.text),
  ],
  'missing-neighbours': [
    3,
    (statement, { roles }) => (compares(statement) && roles.makes !== 0) || /\[ *-1,/.test(statement.text),
  ],
  'duplicate-neighbours': [3, ({ text }, { roles }) => /\[ *-?[01],/.test(text) || roles.links === 0],
  'border-ignored': [
    3,
    ({ kind, text }) =>
      /> *0\b/.test(text) ||
      (kind === 'loop'
        ? /= *1;|- *1[;)]/.test(text)
        : kind === 'condition' && /- *1[;)]|\(!?\w+ [&|]{2} !?\w+\)/.test(text)),
  ],
  'off-board-access': [3, (statement) => compares(statement) || /<=|Math\.(min|max)/.test(statement.text)],
  // A method that only takes the next state is right. It is the board that calls it too soon.
  'updates-in-place': [
    3,
    (statement, { inCell }, all) =>
      inCell &&
      all.some((other) => other.statement !== statement && inSameMethod(other.statement, statement)) &&
      (OWN_CALL.test(statement.nodes[0].getText()) ||
        (/^this\.#?\w+ = /.test(statement.text) &&
          all.some(
            ({ statement: { text } }) =>
              text.startsWith('return') && text.includes(`this.${statement.writes[0]}`),
          ))),
  ],
  'wrong-rule': [3, ({ text }) => /[2-9]|\[.*,|\]\[/.test(text)],
  'stale-next-state': [
    6,
    ({ kind }, { inCell, roles }) => inCell && kind === 'condition' && roles.decides === 0,
  ],
  'swapped-axes': [3, ({ text }) => /\]\[|length|\w, *\w/.test(text)],
  'returns-new-array': [
    6,
    ({ text, within }) => within?.name === 'getState' && /^(return |\w+ = )/.test(text),
  ],
  'keeps-argument': [
    10,
    ({ text }, { inCell }) => !inCell && /^this\.\w+ = \w+;|\.(shift|pop|splice|reverse)\(/.test(text),
  ],
  'shared-cells': [
    12,
    ({ text }, { roles }) => /\.fill\(/.test(text) || (roles.makes === 0 && /^(const|let) /.test(text)),
  ],
  'static-state': [40, (_, { roles }) => roles.shares === 0],
};

/** @param forRole What the statement's role weighs for the criterion. */
export function weightOfLook(
  diagnosis: string | undefined,
  each: WithRoles,
  all: readonly WithRoles[],
  forRole: number,
): number {
  const [weight = 0, look] = LOOKS[diagnosis ?? ''] ?? [];
  const { text } = each.statement;
  // Directions come as pairs, or as one list for the rows and one for the columns.
  const directions =
    /= *\[((?: *-?[01] *,){3}[^\]]+)\]/.exec(text)?.[1].match(/\d/g)?.length ??
    text.match(/\[[^[\]{},]+,[^[\]{},]+\]|\{[^[\]{},]+(,[^[\]{},]+){1,2}\}/g)?.length ??
    0;
  // A table or a loop of too few directions, or a table with an outcome for each count.
  const isLikelyTable =
    diagnosis === 'wrong-rule'
      ? /\b(\w+,\s*){8}/.test(text)
      : diagnosis === 'missing-neighbours' &&
        ((directions > 1 && directions < 8) ||
          /- *1; *\w+ *< *(\w+ *\+ *)?1 *;/.test(text) ||
          (forRole > 0 && endsShortSeries(each.statement)));
  const mixesAxes = diagnosis === 'swapped-axes' && isAtOddsOverAxes(each.statement, all);
  return (
    (look?.(each.statement, each, all) ? weight : 0) +
    (isLikelyTable && forRole > 0 ? 8 : 0) +
    (wrappingIn(each.statement, diagnosis) ? 2 : 0) +
    (repeatsOuterLimit(each.statement, diagnosis) ? 12 : 0) +
    (mixesAxes ? 26 : 0) +
    (diagnosis === 'swapped-axes' && sharesLimit(each.statement, all) ? 8 : 0)
  );
}

/** On a board that wraps around: the part of a statement that could take an index across an edge. */
export function wrappingIn({ nodes }: Statement, diagnosis?: string): ts.Node | undefined {
  const wraps = (node: ts.Node): boolean =>
    ts.isBinaryExpression(node)
      ? node.operatorToken.getText() === '%' && /[-+]/.test(node.left.getText())
      : ts.isPropertyAccessExpression(node) && node.name.text === 'at';
  return diagnosis === 'wraps-around' ? nodes.find(wraps) : undefined;
}

/** Whether it is the last of some statements that each give one neighbour, and that are too few for all eight. */
export function endsShortSeries({ nodes: [own] }: Statement): boolean {
  const node = ts.isIfStatement(own.parent) ? own.parent : own;
  const series = ts.isBlock(node.parent)
    ? seriesIn(node.parent).find((each) => each.at(-1) === node)
    : undefined;
  if (!series || series.length <= 2 || series.length >= 8) return false;
  // Where other blocks give neighbours too, the one that is missing may belong in any of them.
  const method = ts.findAncestor(node, ts.isFunctionLike)?.getText() ?? '';
  const callsIn = (text: string): number => text.split(calledIn(node.getText())[0]).length - 1;
  return callsIn(method) < 8 && callsIn(method) === callsIn(series.map((each) => each.getText()).join());
}

/** A block's statements that call a method with an offset of 1, in groups by that method. */
const seriesIn = once(({ statements }: ts.Block) => [
  ...groupBy(statements, (each) => calledIn(each.getText())).values(),
]);

function calledIn(text: string): string[] {
  return (/[-+] *1\b/.test(text) && /(\b\w+|\])\.#?\w+\(/.exec(text)?.slice(0, 1)) || [];
}

/** Names that are usual for rows, and for columns. */
export const ROW_NAME = String.raw`(r|h|y|\w*(rows?|height))\b`;
export const COLUMN_NAME = String.raw`(c|w|x|\w*(cols?|columns?|width))\b`;
const [ROW_WITH_ROW, ROW_WITH_COLUMN, COLUMN_WITH_ROW, COLUMN_WITH_COLUMN] = [ROW_NAME, COLUMN_NAME].flatMap(
  (one) =>
    [ROW_NAME, COLUMN_NAME].map(
      (other) => new RegExp(String.raw`\b${one} *(<=?|>=?|=) *(this\.#?)?${other}`, 'i'),
    ),
);

const ROW_TIMES_ROWS = new RegExp(String.raw`\b${ROW_NAME} *\* *(this\.#?)?${ROW_NAME}`, 'i');

/** As in `r < cols` or `r * rows`. Where cells are stored by columns on purpose, or in one long list, it is `cellAt` that may not fit. */
function isAtOddsOverAxes({ text, within }: Statement, all: readonly WithRoles[]): boolean {
  const mixes = (code: string): boolean =>
    [ROW_WITH_COLUMN, COLUMN_WITH_ROW, ROW_TIMES_ROWS].some((each) => each.test(code));
  const texts = all.map(({ statement }) => statement.text);
  if (within?.name !== 'cellAt' || texts.some(mixes)) return mixes(text);
  const outermost = texts.find(
    (each) => each.startsWith('for') && (ROW_WITH_ROW.test(each) || COLUMN_WITH_COLUMN.test(each)),
  );
  return text.includes('*') || COLUMN_WITH_COLUMN.test(outermost ?? '');
}

/** Where rows and columns are mixed up: whether it is a loop with the limit of the loop around it. */
export function repeatsOuterLimit(statement: Statement, diagnosis?: string): boolean {
  const limitOf = ({ kind, text }: Statement): string | undefined =>
    kind === 'loop' ? /< *([a-z][\w.#[\]]*) *[;)]/i.exec(text)?.[1] : undefined;
  const limit = diagnosis === 'swapped-axes' && limitOf(statement);
  return Boolean(limit) && statement.restsOn.some((outer) => outer !== statement && limitOf(outer) === limit);
}

/** Whether it holds one variable below a limit that a condition of its method holds another below, as in `a < n && b < n`. */
function sharesLimit(statement: Statement, all: readonly WithRoles[]): boolean {
  const own = boundsIn(statement);
  return (
    own.length > 0 &&
    all
      .filter((each) => inSameMethod(each.statement, statement))
      .flatMap((each) => boundsIn(each.statement))
      .some(([, value, limit]) => own.some((each) => each[2] === limit && each[1].trim() !== value.trim()))
  );
}

const boundsIn = once(({ kind, text }: Statement): RegExpMatchArray[] =>
  kind === 'loop' ? [] : [...text.matchAll(/([\w+ -]*\w) *(?:<|>=) *([a-z][\w.#[\]]*)/gi)],
);

/** A condition that only calls a helper leaves the comparing to that. */
function compares({ kind, text }: Statement): boolean {
  return kind !== 'loop' && !/^if *\(typeof/.test(text) && /<|[^=]>|[=!]=|&&|\|\|/.test(text);
}

export function inSameMethod(one: Statement, other: Statement): boolean {
  return one.file === other.file && one.within?.line === other.within?.line;
}
