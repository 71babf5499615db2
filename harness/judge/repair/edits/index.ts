/** Each undoes one kind of mistake that beginners make. Of two edits that are as likely, the earlier here is tried first. */
export const EDIT_KINDS: readonly EditKind[] = [
  wrongOperator,
  wrongLiteral,
  wrongNegation,
  missingBrackets,
  wrongAssignment,
  wrongName,
  wrongMethod,
  thisForAnother,
  surplusOperand,
  offByOne,
  swappedArguments,
  arrayHabits,
  missingCopy,
  repeatedEntry,
  missingReturn,
  missingFirstValue,
  hiddenVariable,
  wrongJump,
  wrongCondition,
  surplusStatement,
  movedStatement,
  secondPass,
  forgottenCall,
  forgottenAssignment,
  forgottenStore,
  missingGuard,
];

/** Every edit of a script's classes, functions and constants. */
export function editsIn({ statements }: ts.SourceFile, names: Names, kinds = EDIT_KINDS): Edit[] {
  const isOwn = (statement: ts.Statement): boolean =>
    ts.isClassDeclaration(statement) ||
    ts.isFunctionDeclaration(statement) ||
    /^(const|let|exports\.\w+ = (?!void 0|exports|[\w$]+;)|module\.exports = )(?!.*require\()/.test(statement.getText());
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
  return Boolean(isPlain) && [condition.left, incrementor].some((each) => each === node || each === node.parent);
}
