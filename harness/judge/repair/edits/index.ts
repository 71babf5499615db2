import ts from 'typescript';
import { descendants } from '../../compile/syntax';
import { arrayHabits } from './array-habits';
import { builtOnce } from './built-once';
import { callDoesTooMuch } from './call-does-too-much';
import { changingConstant } from './changing-constant';
import type { Edit, EditKind } from './edit';
import { forgottenAssignment } from './forgotten-assignment';
import { forgottenCall } from './forgotten-call';
import { forgottenStore } from './forgotten-store';
import { hiddenVariable } from './hidden-variable';
import { javaConstructor } from './java-constructor';
import { lastItemLost } from './last-item-lost';
import { linkToItself } from './link-to-itself';
import { missingAlternative } from './missing-alternative';
import { missingBrackets } from './missing-brackets';
import { missingCase } from './missing-case';
import { missingComparison } from './missing-comparison';
import { missingCopy } from './missing-copy';
import { missingElse } from './missing-else';
import { missingEntry } from './missing-entry';
import { missingFirstValue } from './missing-first-value';
import { missingFlag } from './missing-flag';
import { missingGuard } from './missing-guard';
import { missingOperand } from './missing-operand';
import { missingQuestion } from './missing-question';
import { missingReturn } from './missing-return';
import { missingSeparator } from './missing-separator';
import { missingThis } from './missing-this';
import { movedStatement } from './moved-statement';
import type { Names } from './names';
import { offByOne } from './off-by-one';
import { oneWayLink } from './one-way-link';
import { parametersNotKept } from './parameters-not-kept';
import { repeatedSlip } from './repeated-slip';
import { resultNotStored } from './result-not-stored';
import { secondPass } from './second-pass';
import { sharedVariable } from './shared-variable';
import { surplusCopy } from './surplus-copy';
import { surplusOperand } from './surplus-operand';
import { surplusStatement } from './surplus-statement';
import { swappedArguments } from './swapped-arguments';
import { swappedParameters } from './swapped-parameters';
import { thisForAnother } from './this-for-another';
import { wrongAssignment } from './wrong-assignment';
import { wrongCondition } from './wrong-condition';
import { wrongGrouping } from './wrong-grouping';
import { wrongJump } from './wrong-jump';
import { wrongLiteral } from './wrong-literal';
import { wrongMethod } from './wrong-method';
import { wrongName } from './wrong-name';
import { wrongNegation } from './wrong-negation';
import { wrongOperator } from './wrong-operator';

/** Each undoes one kind of mistake that beginners make. Of two edits that are as likely, the earlier here is tried first. */
export const EDIT_KINDS: readonly EditKind[] = [
  wrongOperator,
  repeatedSlip,
  wrongLiteral,
  wrongNegation,
  missingBrackets,
  missingThis,
  javaConstructor,
  missingFlag,
  missingSeparator,
  changingConstant,
  wrongAssignment,
  wrongName,
  wrongMethod,
  thisForAnother,
  surplusOperand,
  missingOperand,
  missingAlternative,
  missingCase,
  missingComparison,
  missingQuestion,
  wrongGrouping,
  offByOne,
  swappedArguments,
  swappedParameters,
  arrayHabits,
  missingCopy,
  surplusCopy,
  missingEntry,
  missingReturn,
  resultNotStored,
  missingFirstValue,
  hiddenVariable,
  sharedVariable,
  builtOnce,
  wrongJump,
  wrongCondition,
  missingElse,
  oneWayLink,
  linkToItself,
  callDoesTooMuch,
  surplusStatement,
  movedStatement,
  secondPass,
  forgottenCall,
  forgottenAssignment,
  parametersNotKept,
  forgottenStore,
  lastItemLost,
  missingGuard,
];

/** Every edit of a script's classes, functions and constants. */
export function editsIn({ statements }: ts.SourceFile, names: Names, kinds = EDIT_KINDS): Edit[] {
  const isOwn = (statement: ts.Statement): boolean =>
    ts.isClassDeclaration(statement) ||
    ts.isFunctionDeclaration(statement) ||
    /^(const|let|exports\.\w+ = (?!void 0|exports|[\w$]+;)|module\.exports = )(?!.*require\()/.test(
      statement.getText(),
    );
  return statements
    .filter(isOwn)
    .flatMap(descendants)
    .filter((node) => !drivesPlainLoop(node))
    .flatMap((node) => kinds.flatMap((kind) => kind(node, names)));
}

/**
 * Whether it is the counter in the test or the step of a loop like `for (let i = 0; i < n; i++)`, or that step.
 * Any edit there makes the loop endless, and such edits are by far the slowest to try.
 */
function drivesPlainLoop(node: ts.Node): boolean {
  const loop = node.parent.parent && [node.parent, node.parent.parent].find(ts.isForStatement);
  const { initializer, condition, incrementor } = loop ?? {};
  if (!condition || !ts.isBinaryExpression(condition) || !incrementor) return false;
  const counter = condition.left.getText();
  const isPlain =
    initializer?.getText().startsWith(`let ${counter} =`) &&
    condition.operatorToken.getText().startsWith('<') &&
    [`${counter}++`, `++${counter}`].includes(incrementor.getText());
  return (
    Boolean(isPlain) && [condition.left, incrementor].some((each) => each === node || each === node.parent)
  );
}
