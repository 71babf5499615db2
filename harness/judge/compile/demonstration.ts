// Top-level code that the classes do not need, such as a student's own trial run at the end of a file.
import ts from 'typescript';
import { isWithin, type Place, type Span } from './places';
import { placeIn, type Script, syntaxOf } from './script';
import { declaredBy, descendants, isAssigned } from './syntax';
import { replacing, withChanges } from './text-change';

export interface SpareStatement extends Span {
  readonly node: ts.Statement;
}

/** The statements of a script that could be left out without changing what its classes and exports are. */
export function spareStatements(script: Script): SpareStatement[] {
  const { statements } = syntaxOf(script);
  const needed = new Set(
    statements.filter(
      (each) =>
        ts.isClassDeclaration(each) ||
        /^((module\.)?exports\b|Object\.(define|assign\((module\.)?exports)|['"]use )/.test(each.getText()) ||
        descendants(each).some(ts.isClassExpression),
    ),
  );
  const names = new Set<string>();
  for (const statement of needed) {
    for (const { text } of descendants(statement).filter(isVariableUse)) names.add(text);
    for (const other of statements) {
      if (declaredBy(other).some((name) => names.has(name)) || fills(other, names)) needed.add(other);
    }
  }
  return statements
    .filter(
      (each) =>
        !needed.has(each) &&
        !ts.isFunctionDeclaration(each) &&
        !/^const [^=]+ = (__\w+\()?require\(['"]\./.test(each.getText()),
    )
    .flatMap((node) => {
      const [first, last] = [node.getStart(), node.end - 1].map((position) => placeIn(script, position));
      return first ? [{ ...first, lastLine: last?.line ?? first.line, node }] : [];
    });
}

function isVariableUse(node: ts.Node): node is ts.Identifier {
  return ts.isIdentifier(node) && (node.parent as ts.NamedDeclaration).name !== node;
}

/** Whether a statement puts something into one of these variables, as a loop that builds a table does. */
function fills(statement: ts.Statement, names: ReadonlySet<string>): boolean {
  const own = new Set(
    descendants(statement)
      .filter(ts.isVariableDeclaration)
      .map(({ name }) => name.getText()),
  );
  return (
    !ts.isFunctionDeclaration(statement) &&
    descendants(statement).some((node) => {
      const isWrite =
        isAssigned(node) || (ts.isPropertyAccessExpression(node) && /^(push|add|set)$/.test(node.name.text));
      const root = isWrite ? /^[\w$]+/.exec(node.getText())?.[0] : undefined;
      return root !== undefined && names.has(root) && !own.has(root);
    })
  );
}

/** A script without its spare statements from the one at this place on, since the later ones build on that. */
export function withoutDemonstration(script: Script, from: Place): string {
  const spare = spareStatements(script);
  const first = spare.findIndex((each) => isWithin(from, each));
  return withChanges(
    script.javaScript,
    first < 0 ? [] : spare.slice(first).map(({ node }) => replacing(node, ';')),
  );
}

/** The first spare statement that does something, and not just declares a constant. */
export function firstThatRuns(script: Script): SpareStatement | undefined {
  const runs = (node: ts.Node): boolean =>
    ts.isIterationStatement(node, false) ||
    (ts.isCallOrNewExpression(node) && !/^(console\.|require\(|__)/.test(node.getText()));
  return spareStatements(script).find(({ node }) => descendants(node).some(runs));
}
