// Says how an edit changes the look of the program, before any test is run on it.
import ts from 'typescript';
import { groupBy } from '../../group';
import { once } from '../../once';
import { type Script, syntaxOf } from '../compile/script';
import { referencesIn } from '../compile/syntax';
import { withChanges } from '../compile/text-change';
import { odditiesIn, odditiesOf } from '../locate/oddities';
import type { Oddity } from '../locate/oddity';
import type { Edit } from './edits/edit';

type EditOfScript = Edit & { readonly script: Script };

/** What is added to an edit's rarity. */
const RARITY = {
  ifItEndsASureOddity: -3,
  ifItEndsAHint: -1.5,
  ifItMakesALineLikeAnother: -1,
  ifItMakesALineUnlike: 1.5,
  ifItChangesASharedConstant: 2.5,
  ifItMakesAMethodLikeAnother: 3,
};
/** A line as short as `return true;` is like others by chance, and a very long one is like none. */
const TELLING_LINE = { shortest: 20, longest: 200 };
/** Each edit that is weighed has its method parsed again, so there are limits on how many and how long. */
const [MOST_ODDITIES, LONGEST_METHOD] = [12, 5000];

/** The edit with a rarity that allows for how it looks, and with the sure oddity that it ends, if it ends one. */
export function weighed<Each extends EditOfScript>(edit: Each): Each & { ends?: Oddity } {
  const near = odditiesOf(edit.script)
    .slice(0, MOST_ODDITIES)
    .filter(({ node, name }) =>
      edit.changes.some(({ start, text }) =>
        name
          ? text.match(/\w+/g)?.includes(name) && isInside(start, memberAround(node))
          : isInside(start, headOf(node)),
      ),
    );
  const ended = near.length > 0 && oddityChange(edit) < 0 ? near[0] : undefined;
  const forOddity = ended ? (ended.isSure ? RARITY.ifItEndsASureOddity : RARITY.ifItEndsAHint) : 0;
  return {
    ...edit,
    rarity: edit.rarity + forOddity + forLikeness(edit) + forTwin(edit) + forReach(edit),
    ends: ended?.isSure ? ended : undefined,
  };
}

/** How many more oddities there are with the edit than without it. */
export const oddityChange = once(({ node, changes }: EditOfScript): number => {
  const member = memberAround(node);
  if (member.getWidth() > LONGEST_METHOD || !changes.every(({ start }) => isInside(start, member))) return 0;
  return odditiesAlone(member, editedText(member, changes)) - odditiesUnedited(member);
});

const odditiesUnedited = once((member: ts.Node) => odditiesAlone(member, member.getFullText()));

function odditiesAlone(member: ts.Node, text: string): number {
  const whole = ts.isClassElement(member) ? `class _ {${text}}` : text;
  return odditiesIn(ts.createSourceFile('member.js', whole, ts.ScriptTarget.ES2022, true)).length;
}

/** Beginners write one line again and again, as the head of a loop over the rows. The odd one out is the likelier mistake. */
function forLikeness({ script, changes, node }: EditOfScript): number {
  const { javaScript } = script;
  const [from, to] = [
    javaScript.lastIndexOf('\n', changes[0].start) + 1,
    javaScript.indexOf('\n', changes[0].start),
  ];
  if (
    changes.some(({ start, end, text }) => start < from || end > to || start === end || text === ';') ||
    to - from < TELLING_LINE.shortest ||
    to - from > TELLING_LINE.longest
  ) {
    return 0;
  }
  const before = javaScript.slice(from, to);
  const after = withChanges(
    before,
    changes.map((each) => ({ ...each, start: each.start - from, end: each.end - from })),
  );
  const timesWritten = (line: string): number => linesOf(script).get(bareLine(line))?.length ?? 0;
  // A statement that stood twice in one method would be no likelier for that.
  if (after.endsWith(';') && bareLine(memberAround(node).getText()).includes(bareLine(after))) return 0;
  if (timesWritten(after) > 0) return timesWritten(before) > 1 ? 0 : RARITY.ifItMakesALineLikeAnother;
  return timesWritten(before) > 1 ? RARITY.ifItMakesALineUnlike : 0;
}

/** If a method would have to do just what another does, it is likelier that the wrong one of the two is called. */
function forTwin({ node, changes }: EditOfScript): number {
  const method = memberAround(node);
  const body = ts.isMethodDeclaration(method) && method.body;
  if (!body || body.statements.length !== 1 || !changes.every(({ start }) => isInside(start, body))) return 0;
  const edited = bareLine(editedText(body, changes));
  const isTwin = (other: ts.Node): boolean =>
    ts.isMethodDeclaration(other) && bareLine(other.body?.getText() ?? '') === edited;
  return ts.isClassLike(method.parent) && method.parent.members.some(isTwin)
    ? RARITY.ifItMakesAMethodLikeAnother
    : 0;
}

function editedText(node: ts.Node, changes: Edit['changes']): string {
  const moved = changes.map((each) => ({ ...each, start: each.start - node.pos, end: each.end - node.pos }));
  return withChanges(node.getFullText(), moved);
}

/** To change a constant changes each of its uses. With another mistake to hide that, it can pass for the repair of one. */
function forReach({ script, node: { parent } }: EditOfScript): number {
  const isConstant = ts.isVariableDeclaration(parent) && !ts.findAncestor(parent, ts.isFunctionLike);
  const uses = isConstant ? referencesIn(syntaxOf(script)).get(parent.name.getText()) : undefined;
  return uses && uses.length > 1 ? RARITY.ifItChangesASharedConstant : 0;
}

const linesOf = once(({ javaScript }: Script) => groupBy(javaScript.split('\n'), (line) => [bareLine(line)]));

function bareLine(line: string): string {
  return line.replace(/[\s{]|\b(let|var)\b/g, '');
}

/** The member of a class, or the top-level statement, that a node is in. */
function memberAround(node: ts.Node): ts.Node {
  return ts.findAncestor(node, (each) => ts.isClassElement(each) || ts.isSourceFile(each.parent)) as ts.Node;
}

/** A loop without the statements inside it, unless it has none. */
function headOf(node: ts.Node): ts.TextRange {
  const hasBody = ts.isForStatement(node) && /\w/.test(node.statement.getText());
  return hasBody ? { pos: node.pos, end: node.statement.pos } : node;
}

function isInside(position: number, { pos, end }: ts.TextRange): boolean {
  return position >= pos && position <= end;
}
