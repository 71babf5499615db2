// Finds code that looks wrong whatever it is meant to do. It never costs a point: it only says where to look after a failure.
import ts from 'typescript';
import { once } from '../../once';
import type { Place } from '../compile/places';
import { LONGEST_STUDIED, placeIn, type Script, syntaxOf } from '../compile/script';
import {
  comparedAtOnce,
  descendants,
  enclosingLoops,
  hasDanglingElse,
  isAssigned,
  isAssignmentInCondition,
  stepSkippedBy,
} from '../compile/syntax';
import {
  filledWithOne,
  lostCopy,
  namedLikeField,
  overEmptyPlaces,
  storedAgain,
  sumWithKey,
} from './odd-arrays';
import {
  droppedResult,
  idleVariables,
  lostValue,
  overwritesAbove,
  startsAfresh,
  withoutEffect,
} from './odd-values';
import type { Check, Oddity } from './oddity';
import {
  givenItself,
  pastedMethod,
  repeatedPart,
  sameNameTwice,
  sameUnderTwoConditions,
  sameValueTwice,
} from './repeats';

export const odditiesOf = once((script: Script) =>
  script.javaScript.length <= LONGEST_STUDIED ? odditiesIn(syntaxOf(script)) : [],
);

/** The oddities of a whole program, each with its line in the student's file. */
export function placedOddities(scripts: readonly Script[]): (Oddity & { place: Place; twinPlace?: Place })[] {
  return scripts.flatMap((script) =>
    odditiesOf(script).flatMap((oddity) => {
      const place = placeIn(script, oddity.node.getStart());
      const twinPlace = oddity.twin && placeIn(script, oddity.twin.getStart());
      return place ? [{ ...oddity, place, twinPlace }] : [];
    }),
  );
}

export function odditiesIn(root: ts.Node): Oddity[] {
  const nodes = descendants(root);
  const found = (checks: readonly Check[], isSure: boolean): Oddity[] =>
    nodes.flatMap((node) => {
      const odd = checks.reduce<ReturnType<Check>>((first, check) => first || check(node), false);
      return odd ? [{ node, isSure, ...(typeof odd === 'string' ? { note: odd } : odd) }] : [];
    });
  return [
    ...found(
      [
        loopAtOdds,
        withoutEffect,
        lostValue,
        lostCopy,
        namedLikeField,
        emptyBody,
        repeatedPart,
        assigningCondition,
        readAsEnglish,
        filledWithOne,
        overEmptyPlaces,
        endsFirstTurn,
        skipsTheStep,
        storedAgain,
        givenItself,
        danglingElse,
        startsAfresh,
        overwritesAbove,
      ],
      true,
    ),
    ...found(
      [
        sameNameTwice,
        sameValueTwice,
        sameUnderTwoConditions,
        fallingThrough,
        pastedMethod,
        errorSkipsTheRest,
        sumWithKey,
        oneEndOrTheOther,
        oneOffsetOrTheOther,
        droppedResult,
      ],
      false,
    ),
    ...idleVariables(nodes),
  ];
}

const loopAtOdds: Check = (node) => {
  if (!ts.isForStatement(node) && !ts.isWhileStatement(node)) return false;
  const test = ts.isForStatement(node) ? node.condition : node.expression;
  const [, tested, operator, bound] = /^(\w+) ([<>]=?|===?) (.+)$/.exec(test?.getText() ?? '') ?? [];
  if (!tested) return false;
  const changes = descendants(node).filter((each) => ts.isIdentifier(each) && isAssigned(each));
  if (ts.isWhileStatement(node)) {
    const canEnd = /\b(break|return|throw)\b|\.(pop|shift|splice)\(/.test(node.getText());
    if (canEnd || !/^[\w.#]+$/.test(bound)) return false;
    if (!changes.some((each) => [tested, bound].includes(each.getText()))) {
      return `Nothing in this loop changes ${tested}.`;
    }
    const outer = enclosingLoops(node).at(0)?.getText();
    const isNeverReset =
      outer && !new RegExp(`\\b(${tested}|${bound})( =|--| -=)|\\b${bound}(\\+\\+| \\+=)`).test(outer);
    return isNeverReset && `The loop around this one never sets ${tested} back.`;
  }
  const [, counter, start] = /^(?:\w+ )?(\w+) = ([^,]+)$/.exec(node.initializer?.getText() ?? '') ?? [];
  const step = node.incrementor?.getText() ?? '';
  if (/^\w+ [-+] \w+$/.test(step)) return 'The step of this loop changes nothing.';
  if (!counter || !/^\W*\w+(\+\+|--| [+-]= \d+)?$/.test(step)) return false;
  const isAtOdds =
    /\w+/.exec(step)?.[0] !== counter ||
    ![tested, bound].includes(counter) ||
    operator.startsWith('=') ||
    (start === '0' && step.includes('-') && !bound.startsWith('-')) ||
    step.includes('+') !== (operator.startsWith('<') === (tested === counter));
  if (isAtOdds) return 'The start, the test and the step of this loop do not fit each other.';
  const list = start === '0' && operator === '<=' ? /^(.+)\.length$/.exec(bound)?.[1] : undefined;
  return (
    list && node.getText().includes(`${list}[${counter}]`) && 'This loop runs on past the end of its array.'
  );
};

/** An `if` that has an `else` may be empty on purpose. */
const emptyBody: Check = (node) => {
  const isIf = ts.isIfStatement(node) && !node.elseStatement && !ts.isIfStatement(node.parent);
  const body = isIf ? node.thenStatement : ts.isIterationStatement(node, false) && node.statement;
  const hasCallInHead = ts.isForStatement(node) && node.incrementor?.getText().includes('(');
  return (
    body &&
    !hasCallInHead &&
    (ts.isBlock(body) ? body.statements : [body]).every(ts.isEmptyStatement) &&
    `This ${isIf ? 'condition' : 'loop'} has nothing in its body.`
  );
};

const errorSkipsTheRest: Check = (node) => {
  const around = ts.isStatement(node) && node.parent?.parent;
  if (
    !around ||
    !ts.isTryStatement(around) ||
    !around.catchClause?.block.statements.every(ts.isContinueStatement)
  ) {
    return false;
  }
  if (ts.isIterationStatement(node, false)) {
    return 'An error in this loop ends the whole loop, and the try around it hides that.';
  }
  const { statements } = around.tryBlock;
  return (
    statements[0] === node &&
    statements.filter(ts.isExpressionStatement).length > 2 &&
    'An error in this line skips the lines after it, and the try around them hides that.'
  );
};

const endsFirstTurn: Check = (node) =>
  ts.isReturnStatement(node) &&
  ts.isBlock(node.parent) &&
  ts.isIterationStatement(node.parent.parent, false) &&
  !/\bcontinue\b/.test(node.parent.getText()) &&
  'This leaves the method in the first turn of its loop.';

const skipsTheStep: Check = (node) => {
  const step = stepSkippedBy(node);
  return step && `This goes back to the loop's test without running ${step.getText().replace(/;$/, '')}.`;
};

const danglingElse: Check = (node) =>
  hasDanglingElse(node) &&
  'Without braces, the next else belongs to the if inside this one, however it is indented.';

const assigningCondition: Check = (node) =>
  isAssignmentInCondition(node) && 'This condition assigns a value.';

/** As in `count === 2 || 3`, `count === (2 || 3)` and `count in [2, 3]`. */
const readAsEnglish: Check = (node) => {
  if (!ts.isBinaryExpression(node)) return false;
  const operator = node.operatorToken.getText();
  if (operator === 'in' && ts.isArrayLiteralExpression(node.right)) {
    return 'The operator "in" asks whether the array has such an index, and not whether it holds such a value.';
  }
  if (comparedAtOnce(node)) return 'The brackets give one value, and only that one is compared.';
  return (
    /^(\|\||&&)$/.test(operator) &&
    ts.isNumericLiteral(node.right) &&
    /[=!]= \d+$/.test(node.left.getText()) &&
    `The number after ${operator} is not compared with anything. Each side needs a whole comparison.`
  );
};

/** As in `if (at > 0) … else if (at < last)`, where both tests mostly hold. */
const oneEndOrTheOther: Check = (node) => {
  const before =
    ts.isIfStatement(node) &&
    ts.isIfStatement(node.parent) &&
    node.parent.elseStatement === node &&
    node.parent;
  const [, name] = (before && /^(\w+) > 0$/.exec(before.expression.getText())) || [];
  return (
    name &&
    new RegExp(`^if \\(${name}( \\+ 1)? < [a-z]`).test(node.getText()) &&
    'This test is skipped whenever the one before it holds.'
  );
};

/** A chain in which each branch hands on one item at an offset, as in `if (…) add(up); else if (…) add(down);`. */
const oneOffsetOrTheOther: Check = (node) => {
  const callIn = (each?: ts.Node): string | undefined =>
    each && ts.isIfStatement(each)
      ? /^\{?\s*([\w.#]+)\([^;]*[-+] 1\b[^;]*;\s*\}?$/.exec(each.thenStatement.getText())?.[1]
      : undefined;
  const call = ts.isIfStatement(node) && !ts.isIfStatement(node.parent) && callIn(node);
  return (
    call &&
    call === callIn(node.elseStatement) &&
    'Whenever this test holds, those that follow its else are skipped.'
  );
};

const fallingThrough: Check = (node) => {
  const clause = node.parent;
  return (
    clause &&
    ts.isCaseClause(clause) &&
    node === clause.statements.at(-1) &&
    clause !== clause.parent.clauses.at(-1) &&
    !/\b(break|return|throw|continue)\b/.test(clause.getText()) &&
    'After this, its case runs on into the next.'
  );
};
