// Edits that put in one forgotten statement. They use only what the student has written, and fill no empty method.
import ts from 'typescript';
import { descendants, isAssigned } from '../compile/syntax';
import { inserting } from '../compile/text-change';
import type { Edit, Method, Names } from './edit';
import { valuesAt } from './expression-edits';

const MOST_IN_ONE_PLACE = 30;

export function insertions(block: ts.Node, names: Names): Edit[] {
  // What is left of `for (…) cell.act();` without its statement.
  if (ts.isEmptyStatement(block) && !ts.isBlock(block.parent)) {
    return adding(block.parent, block, block.getStart(), names);
  }
  if (!ts.isBlock(block)) return [];
  const method = ts.findAncestor(
    block,
    (each) => ts.isFunctionLike(each) && (!ts.isArrowFunction(each) || ts.isPropertyDeclaration(each.parent)),
  ) as ts.FunctionLikeDeclaration | undefined;
  const written = (method?.body as ts.Block | undefined)?.statements.filter(
    (each) => !ts.isEmptyStatement(each) && !ts.isThrowStatement(each),
  );
  if (!written?.length) return [];
  const { statements } = block;
  const edits = statements.flatMap((each) =>
    ts.isVariableStatement(each) ? [] : adding(each, each, each.getStart(), names),
  );
  const last = statements.at(-1);
  const atEnd =
    last && ts.isReturnStatement(last)
      ? []
      : adding(last ?? block.parent, last ?? block, block.end - 1, names);
  return [...edits, ...atEnd, ...statements.flatMap((each) => forgottenPass(each, names))];
}

/** @param scope A node at which the same names can be used as at `position`. */
function adding(node: ts.Node, scope: ts.Node, position: number, names: Names): Edit[] {
  const method =
    ts.findAncestor(scope, (each) => ts.isClassElement(each) || ts.isFunctionDeclaration(each)) ?? scope;
  const nodes = descendants(method);
  const values = valuesAt(scope, names);
  const holding = (kind: string): string[] => values.filter((name) => names.holds(name, kind));
  const isWritten = (name: string): boolean =>
    nodes.some((each) => ts.isIdentifier(each) && each.text === name && isAssigned(each));
  const isFilled = (name: string): boolean =>
    new RegExp(`${name.replace(/\W/g, '\\$&')}(\\.push\\(|\\[\\w+\\] = )`).test(method.getText());
  const counters = loopCounters(scope);
  const [inner, outer] = counters;
  const places = [
    ...holding('object'),
    ...(outer ? holding('object[][]').map((grid) => `${grid}[${outer}][${inner}]`) : []),
  ];
  const argumentsFor = ({ parameters }: Pick<Method, 'parameters'>): string =>
    parameters
      .map(({ name }, index) =>
        values.includes(name.getText())
          ? name.getText()
          : (counters.toReversed()[index] ?? values.find((each) => names.areAlike(name.getText(), each))),
      )
      .join();
  const isUnused = ({ name }: Method): boolean => names.timesUsed(name.getText()) === 0;
  const isConstructor = ts.isConstructorDeclaration(method);
  const fields = names
    .fieldsAt(scope)
    .filter(
      (name) =>
        !(
          ts.isBlock(scope.parent) &&
          scope.parent.statements.some((each) => each.getText().startsWith(`this.${name} = `))
        ),
    );
  const isAtTop = scope.parent === (method as ts.MethodDeclaration).body;
  const { newCell } = names;
  const isBuilding = isConstructor || /new [\w.]*Cell\(/.test(method.getText());
  const hasCells = /new [\w.]*Cell\(/.test(method.getSourceFile().text);
  const statements = [
    // A method that was written and is never called.
    ...names
      .methodsOf(ts.findAncestor(scope, ts.isClassLike))
      .filter(
        (each) =>
          each.name.parent !== method &&
          isUnused(each) &&
          (isConstructor ||
            !/^(nextGeneration|[gs]etState|toggle|die|plan|act|cellAt|toString)/.test(each.name.getText())),
      )
      .flatMap((each) => [
        `this.${each.name.getText()}(${argumentsFor(each)});`,
        // One that takes a row and a column is called for each cell.
        ...(each.parameters.length === 2 && !inner && isBuilding ? holding('object[][]') : []).map(
          (grid) => `${grid}.forEach((row, r) => row.forEach((_, c) => this.${each.name.getText()}(r, c)));`,
        ),
      ]),
    ...names.functions
      .filter(({ name }) => method.getSourceFile().text.split(`${name?.text}(`).length === 2)
      .map((each) => `${each.name?.text}(${argumentsFor(each)});`),
    ...names.cellMethods
      .filter((each) => isUnused(each) && each.parameters.length === 0)
      .flatMap(({ name }) => places.map((cell) => `${cell}.${name.getText()}();`)),
    ...names.cellMethods
      .filter((each) => isUnused(each) && each.parameters.length === 1 && isBuilding)
      .flatMap(({ name, parameters: [parameter] }) =>
        values
          .filter(
            (given) => names.holds(given, 'object[]') && names.areAlike(parameter.name.getText(), given),
          )
          .flatMap((given) => places.map((cell) => `${cell}.${name.getText()}(${given});`)),
      ),
    // A variable that never moves on, or is never given back.
    ...counters
      .filter(
        (name) =>
          !new RegExp(`\\b${name} *(\\+\\+|\\+=)`).test(
            ts.findAncestor(scope, ts.isWhileStatement)?.getText() ?? `${name}++`,
          ),
      )
      .map((name) => `${name}++;`),
    ...holding('number')
      .filter(
        (name) =>
          !name.startsWith('this.') &&
          !isWritten(name) &&
          new RegExp(`(let|var) ${name.replace('$', '')} = 0`).test(method.getText()),
      )
      .map((name) => `${name}++;`),
    ...names
      .inScope(scope)
      .filter((name) => inner && !isWritten(name) && method.getText().includes(`let ${name} = `))
      .flatMap((name) =>
        names
          .inScope(scope)
          .filter((other) => other !== name && names.areAlike(name, other))
          .map((other) => `${name} = ${other};`),
      ),
    ...(ts.isMethodDeclaration(method) && isAtTop && !nodes.some(ts.isReturnStatement)
      ? names
          .inScope(scope)
          .slice(0, 3)
          .map((name) => `return ${name};`)
      : []),
    // A field that is never given its value, or never set back.
    ...fields.flatMap((field) =>
      [
        ...(isConstructor || names.timesAssigned(field) === 0
          ? names.inScope(scope).filter((name) => names.areAlike(field, name))
          : []),
        ...(isConstructor && names.holds(field, 'number')
          ? holding('boolean[][]').flatMap((state) => [`${state}.length`, `${state}[0].length`])
          : []),
        ...(names.holds(field, 'number') && !isConstructor && isAtTop ? ['0'] : []),
        ...(names.holds(field, 'boolean') && !isConstructor
          ? [...(isAtTop ? ['false'] : []), ...holding('boolean').filter((name) => name !== `this.${field}`)]
          : []),
      ].map((value) => `this.${field} = ${value};`),
    ),
    // A row or a cell that is never stored.
    ...(inner
      ? [...holding('object[][]'), ...holding('boolean[][]')]
          .filter((grid) => !isFilled(grid))
          .flatMap((grid) => ['[]', ...holding('object[]')].map((row) => `${grid}[${inner}] = ${row};`))
      : []),
    ...holding('object[]')
      .filter((row) => inner && !isFilled(row))
      .flatMap((row) =>
        [...holding('object'), ...(hasCells ? [] : [newCell])].map((cell) => `${row}.push(${cell});`),
      ),
    ...(outer
      ? holding('object[][]').flatMap((grid) =>
          [...holding('object'), ...(hasCells ? [] : [newCell])].flatMap((cell) => [
            `${grid}[${outer}][${inner}] = ${cell};`,
            `${grid}[${outer}].push(${cell});`,
          ]),
        )
      : []),
    ...(ts.isIfStatement(scope.parent) || ts.isIfStatement(node) ? ['continue;'] : []),
  ];
  const rarityOf = (text: string): number => {
    // A forgotten call is most often one that helps to build the board.
    if (/^(this\.)?#?\w+(\(|\.forEach)/.test(text)) return isConstructor ? 0 : isBuilding ? 1 : 3;
    // A field is most often meant to be set back in the method that raises it.
    const [, field] = /^(\S+) = (?:0|false);/.exec(text) ?? [];
    if (field) {
      return ['++', ' +=', ' = true'].some((step) => method.getText().includes(field + step)) ? 0 : 2;
    }
    return text.includes('++') ? 1 : /^this\S+ = this\./.test(text) ? 3 : 2;
  };
  return statements
    .slice(0, MOST_IN_ONE_PLACE)
    .map((text) => ({ node, rarity: rarityOf(text), kind: 'adds', changes: [inserting(position, text)] }));
}

/** The variables of the counting loops around a node, the innermost first. */
function loopCounters(node: ts.Node): string[] {
  const counters: string[] = [];
  for (let each = node.parent; !ts.isSourceFile(each); each = each.parent) {
    const counter = ts.isForStatement(each)
      ? /^\w+ (\w+)/.exec(each.initializer?.getText() ?? '')?.[1]
      : ts.isWhileStatement(each)
        ? /^\w+/.exec(each.expression.getText())?.[0]
        : undefined;
    if (counter) counters.push(counter);
  }
  return counters;
}

/** A loop that calls one method of every cell, once more with a method that is written and never called. */
function forgottenPass(loop: ts.Statement, names: Names): Edit[] {
  const called = names.cellMethods
    .map(({ name }) => `.${name.getText()}()`)
    .filter((call) => loop.getText().includes(call));
  const unused = names.cellMethods.filter(
    ({ name, parameters }) => parameters.length === 0 && names.timesUsed(name.getText()) === 0,
  );
  if (called.length !== 1 || ts.isVariableStatement(loop) || ts.isReturnStatement(loop)) return [];
  return unused.flatMap(({ name }) =>
    [loop.end, loop.getStart()].map((position): Edit => ({
      node: loop,
      rarity: 1,
      kind: 'adds',
      changes: [inserting(position, loop.getText().replace(called[0], `.${name.getText()}()`))],
    })),
  );
}
