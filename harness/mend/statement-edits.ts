// Edits that undo a statement's being in the wrong place, or there at all.
import ts from 'typescript';
import { descendants } from '../compile/syntax';
import { inserting, replacing, type TextChange } from '../compile/text-change';
import type { Edit, Names } from './edit';

function bodyOf(loop: ts.Node): readonly ts.Statement[] {
  if (!ts.isIterationStatement(loop, false) && !ts.isIfStatement(loop)) return [];
  const body = ts.isIfStatement(loop) ? loop.thenStatement : loop.statement;
  return ts.isBlock(body) ? body.statements : [body];
}

/** A call that is given a function counts too, be it `forEach` or the student's own. */
function isLoop(node: ts.Node): boolean {
  return (
    ts.isIterationStatement(node, false) ||
    (ts.isExpressionStatement(node) &&
      ts.isCallExpression(node.expression) &&
      node.expression.arguments.some(ts.isFunctionLike))
  );
}

export function statementEdits(node: ts.Node, names: Names): Edit[] {
  const edits: Edit[] = [];
  const put = (rarity: number, ...changes: TextChange[]): number => edits.push({ node, rarity, changes });
  const text = node.getText();
  if (ts.isPropertyDeclaration(node) && !ts.isFunctionLike(node.initializer)) {
    const name = node.name.getText();
    const first = names.holds(name, 'number') ? '0' : names.holds(name, 'boolean') ? 'false' : '[]';
    if (!node.initializer) put(0, replacing(node, `${text.replace(/;$/, '')} = ${first};`));
  }
  if (!ts.isStatement(node) || ts.isBlock(node) || !ts.findAncestor(node, ts.isFunctionLike)) return edits;
  const siblings: readonly ts.Statement[] = ts.isBlock(node.parent) ? node.parent.statements : [node];
  const index = siblings.indexOf(node);
  const isOnlyStatement = siblings.length === 1 && ts.isFunctionLike(node.parent.parent);
  const gone = replacing(node, ';');
  if (ts.isThrowStatement(node)) return isOnlyStatement ? [] : [{ node, rarity: 0, changes: [gone] }];
  if (ts.isVariableStatement(node)) {
    const [{ name, initializer }, ...more] = node.declarationList.declarations;
    if (!initializer) {
      put(0, replacing(node, text.replace(/;$/, names.holds(name.getText(), 'number') ? ' = 0;' : ' = [];')));
    }
    // A declaration may hide a variable or a field of the same name.
    if (initializer && more.length === 0 && names.fieldsAt(node).includes(name.getText())) {
      put(0, replacing(node, `${text} this.${name.getText()} = ${name.getText()};`));
    }
    if (initializer && more.length === 0 && names.inScope(node.parent).includes(name.getText())) {
      put(0, replacing(node, text.replace(/^\w+ /, '')));
    }
    if (more.length === 0 && names.fieldsAt(node).includes(name.getText()) && ts.isBlock(node.parent)) {
      put(0, inserting(node.parent.end - 1, `this.${name.getText()} = ${name.getText()};`));
    }
  } else if (ts.isBreakOrContinueStatement(node) || (ts.isReturnStatement(node) && !node.expression)) {
    for (const other of ['continue;', 'break;', ';']) if (other !== text) put(0, replacing(node, other));
  } else if (!isOnlyStatement && (!isLoop(node) || ts.isExpressionStatement(node))) put(2, gone);
  if (
    ts.isReturnStatement(node) &&
    node.expression &&
    ts.findAncestor(node, (each) => ts.isIterationStatement(each, false))
  ) {
    put(1, replacing(node, 'continue;'));
  }
  if (ts.isIfStatement(node)) {
    if (ts.isBlock(node.thenStatement) && !node.elseStatement && index < siblings.length - 1) {
      put(2, inserting(node.thenStatement.end - 1, 'continue;'));
    }
    put(2, replacing(node.expression, `!(${node.expression.getText()})`));
    put(/^this\.#?\w+$/.test(node.expression.getText()) ? 1 : 2, replacing(node.expression, 'true'));
    const before = siblings[index - 1] as ts.Statement | undefined;
    if (before && ts.isIfStatement(before) && !before.elseStatement) {
      put(1, inserting(node.getStart(), 'else '));
    }
    if (node.elseStatement && ts.isIfStatement(node.elseStatement)) {
      put(1, { start: node.thenStatement.end, end: node.elseStatement.getStart(), text: ' ' });
    }
  }
  // A semicolon straight after the head, as in `for (…); { … }`.
  if (bodyOf(node).length === 1 && ts.isEmptyStatement(bodyOf(node)[0])) {
    put(0, replacing(bodyOf(node)[0], ''));
  }
  if (
    ts.isExpressionStatement(node) &&
    index === siblings.length - 1 &&
    ts.isMethodDeclaration(node.parent.parent) &&
    !/[^=!<>]=[^=>]/.test(text)
  ) {
    put(2, replacing(node, `return ${text}`));
  }

  const [previous, next] = [siblings[index - 1], siblings[index + 1]] as (ts.Statement | undefined)[];
  if (next) {
    put(
      ts.isExpressionStatement(node) && /^[\w.#]+\(/.test(text) ? 1 : 2,
      replacing(node, next.getText()),
      replacing(next, text),
    );
  }
  if (siblings.length > index + 2) put(3, gone, inserting(siblings[siblings.length - 1].end, text));
  if (index > 1) put(3, inserting(siblings[0].getStart(), text), gone);
  // Into the loop beside it.
  const [first, last] = [next && bodyOf(next).at(0), previous && bodyOf(previous).at(-1)];
  if (first) {
    put(
      1,
      gone,
      replacing(
        first,
        ts.isBlock(first.parent) ? `${text} ${first.getText()}` : `{ ${text} ${first.getText()} }`,
      ),
    );
  }
  if (last) {
    put(
      1,
      replacing(
        last,
        ts.isBlock(last.parent) ? `${last.getText()} ${text}` : `{ ${last.getText()} ${text} }`,
      ),
      gone,
    );
  }
  // Out of the loops or the condition around it: by itself, or in a second pass with what follows it.
  const around: ts.Node[] = [];
  for (
    let each = node.parent;
    !ts.isClassElement(each) && !ts.isSourceFile(each) && !ts.isFunctionDeclaration(each);
    each = each.parent
  ) {
    if ((isLoop(each) || ts.isIfStatement(each)) && ts.isBlock(each.parent)) around.push(each);
  }
  for (const outer of around.slice(0, 2)) {
    put(1, gone, inserting(outer.end, text));
    put(2, inserting(outer.getStart(), text), gone);
  }
  for (const outer of around.filter(isLoop)) edits.push(...secondPass(node, siblings, outer));
  if (ts.isExpressionStatement(node) || ts.isIfStatement(node)) {
    edits.push({
      node,
      rarity: 3,
      kind: 'hides a crash',
      changes: [replacing(node, `try { ${text} } catch {}`)],
    });
    // A cell that is not there is stored without any error, which comes only when it is used.
    const given = descendants(node)
      .filter(ts.isCallExpression)
      .flatMap((call) =>
        call.arguments.filter((each) => ts.isElementAccessExpression(each) || ts.isCallExpression(each)),
      );
    if (ts.isExpressionStatement(node) && given.length > 0) {
      edits.push({
        node,
        rarity: 3,
        kind: 'hides a crash',
        changes: [replacing(node, `try { if (${given[0].getText()}) ${text} } catch {}`)],
      });
    }
  }
  return edits;
}

/** Runs a loop twice: first without a statement and those after it, and then with them, and their declarations, alone. */
function secondPass(from: ts.Statement, siblings: readonly ts.Statement[], loop: ts.Node): Edit[] {
  const start = loop.getStart();
  const earlier = descendants(loop).filter(
    (each) =>
      each.end <= from.pos &&
      ts.isBlock(each.parent) &&
      each.parent.end >= from.end &&
      !ts.isVariableStatement(each),
  );
  if (earlier.length === 0) return [];
  const again = earlier.reduceRight(
    (text, each) => text.slice(0, each.getStart() - start) + text.slice(each.end - start),
    loop.getText(),
  );
  const moved = siblings.slice(siblings.indexOf(from)).map((each) => replacing(each, ';'));
  return [{ node: from, rarity: 1, changes: [...moved, inserting(loop.end, again)] }];
}
