import { createHash } from 'node:crypto';
import MagicString from 'magic-string';
import ts from 'typescript';
import { once } from '../../once';
import { STAND_IN_NAMES } from './program';
import { capturedIn, isArrowBody, isPlainRead, isRepeatable, scopeOf } from './syntax';

export interface Instrumented {
  readonly text: MagicString;
  /** The position, in the JavaScript given, of each loop that was numbered. */
  readonly loops: readonly number[];
  readonly statements: readonly number[];
}

/**
 * Adds calls of the `Probe` to a module's JavaScript, and wraps it as `Module.code` describes.
 * It only inserts text, so what the student wrote runs as it was written.
 * @param firstStatement If it is given, each statement gets a counter, and these are numbered from it.
 */
export function instrument(file: ts.SourceFile, firstLoop: number, firstStatement?: number): Instrumented {
  const javaScript = file.text;
  const text = new MagicString(javaScript);
  const loops: number[] = [];
  const statements: number[] = [];
  // The student's code cannot contain its own hash, so it cannot name or shadow the probe.
  const probe = `$${createHash('sha256').update(javaScript).digest('hex').slice(0, 12)}`;
  const [value, held, turns, isLatest] = ['v', 'h', 't', 'l'].map((name) => probe + name);
  const temporaries = [value, held];
  const scope = once(scopeOf);

  // Children are visited first, so each wrapping goes outside those that came before it.
  const wrap = (node: ts.Node, before: string, after: string): void => {
    text.prependRight(node.getStart(), before).appendLeft(node.end, after);
  };
  const getters = (names: readonly string[]): string =>
    `{${names.map((name) => `["${name}"]:()=>${name}`).join()}}`;

  const whenWatching = (node: ts.Node, call: string): void =>
    wrap(node, `(${held}=(0,`, `),${probe}.isWatching?${probe}.${call}:${held})`);

  const countTurns = (loop: ts.IterationStatement): void => {
    const counter = `${turns}[${firstLoop + loops.length}]`;
    loops.push(loop.getStart());
    wrap(loop.statement, `{${counter}++;`, '}');
    let labelled: ts.Node = loop;
    while (ts.isLabeledStatement(labelled.parent)) labelled = labelled.parent;
    wrap(labelled, `{${counter}=0;`, `;${counter}=0}`);
  };

  const noteMiss = (read: ts.ElementAccessExpression): void => {
    const [array, index] = [read.expression, read.argumentExpression].map((part) => {
      // What can safely be worked out again is, so that only a miss pays for it.
      if (isRepeatable(part)) return part.getText();
      const temporary = probe + temporaries.length;
      temporaries.push(temporary);
      wrap(part, `(${temporary}=(`, '))');
      return temporary;
    });
    // In `cells[-1][steps[1]]` another read comes between the miss and the error that it is sure to cause.
    const isFatal =
      ts.isElementAccessExpression(read.parent) &&
      read.parent.expression === read &&
      !read.parent.questionDotToken;
    wrap(
      read,
      `((${value}=`,
      `)===void 0?${probe}.miss(${array},${index},${isFatal ? '()=>true' : isLatest}):${value})`,
    );
  };

  const showCaptures = (holder: ts.Node): void => {
    const names = capturedIn(holder, scope);
    if (names.length === 0) return;
    const variables = `()=>(${getters(names)})`;
    if (!ts.isFunctionDeclaration(holder)) whenWatching(holder, `captures(${held},${variables})`);
    else if (ts.isBlock(holder.parent)) {
      text.appendLeft(holder.parent.getStart() + 1, `${probe}.captures(${holder.name?.text},${variables});`);
    }
  };

  const showPrivates = (node: ts.ClassLikeDeclaration): void => {
    const names = node.members
      .filter(ts.isPropertyDeclaration)
      .map(({ name }) => name)
      .filter(ts.isPrivateIdentifier);
    const fields = names.map(
      ({ text: name }) => `{name:"${name}",has:o=>${name} in o,get:o=>o.${name},set:(o,v)=>{o.${name}=v}}`,
    );
    if (fields.length > 0) text.appendLeft(node.members.pos, `static{${probe}.privates(${fields.join()})}`);
  };

  const countRuns = (statement: ts.Node): void => {
    const counting = `${probe}.trace.ran[${(firstStatement ?? 0) + statements.length}]|=${probe}.trace.bit;`;
    const isListed =
      ts.isBlock(statement.parent) ||
      ts.isSourceFile(statement.parent) ||
      ts.isCaseOrDefaultClause(statement.parent);
    statements.push(statement.getStart());
    if (isArrowBody(statement)) wrap(statement, `(${counting.slice(0, -1)},`, ')');
    else wrap(statement, isListed ? counting : `{${counting}`, isListed ? '' : '}');
  };

  const visit = (node: ts.Node): void => {
    ts.forEachChild(node, visit);
    // A for-of loop ends with its array, and is too common to slow down for the few that do not.
    if (ts.isForStatement(node) || ts.isWhileStatement(node) || ts.isDoStatement(node)) countTurns(node);
    else if (ts.isElementAccessExpression(node) && isPlainRead(node)) noteMiss(node);
    else if (ts.isNewExpression(node)) whenWatching(node, `made(${held})`);
    else if (ts.isClassLike(node)) showPrivates(node);
    else if (ts.isArrowFunction(node) || ts.isFunctionExpression(node) || ts.isFunctionDeclaration(node)) {
      showCaptures(node);
    } else if (ts.isObjectLiteralExpression(node) && node.properties.some(ts.isFunctionLike)) {
      showCaptures(node);
    }
    if (firstStatement !== undefined && isCounted(node)) countRuns(node);
  };
  visit(file);

  const preamble = `var ${temporaries.join()},${turns}=${probe}.turns,${isLatest}=()=>${value}===void 0;`;
  text.prepend(
    `(function(${probe}){${strictnessOf(javaScript)}${preamble}${standInsFor(javaScript, probe)}return function(exports,require,module){${probe}.variables(${getters(scope(file))});`,
  );
  return { text: text.append('\n}})'), loops, statements };
}

/** Wraps a module's JavaScript as `instrument` does, but adds nothing to it, which is far quicker. */
export function uninstrumented(javaScript: string): string {
  const classes = [...javaScript.matchAll(/^class (\w+)/gm)].map(([, name]) => `${name}:()=>${name}`);
  return `(function($probe){${strictnessOf(javaScript)}${standInsFor(javaScript, '$probe')}return function(exports,require,module){$probe.variables({${classes.join()}});${javaScript}\n}})`;
}

/** Code that asks whether one of Node's names is there is told that it is not. */
function standInsFor(javaScript: string, probe: string): string {
  const used = STAND_IN_NAMES.filter(
    (name) => javaScript.includes(name) && !javaScript.includes(`typeof ${name}`),
  );
  return used.length > 0 ? `var {${used.join()}}=${probe}.standIns();` : '';
}

/** CommonJS is strict only if it says so. The compiler says so for all else. */
function strictnessOf(javaScript: string): string {
  return /^(\s|\/\/.*|\/\*[^]*?\*\/)*['"]use strict['"]/.test(javaScript) ? '"use strict";' : '';
}

function isCounted(node: ts.Node): boolean {
  if (isArrowBody(node)) return true;
  return (
    ts.isStatement(node) &&
    !ts.isBlock(node) &&
    !ts.isFunctionDeclaration(node) &&
    !ts.isLabeledStatement(node.parent)
  );
}
