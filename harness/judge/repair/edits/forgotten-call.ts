import ts from 'typescript';
import { descendants } from '../../compile/syntax';
import { inserting } from '../../compile/text-change';
import { type Edit, type EditKind, editOf, enclosing, isLoop } from './edit';
import { fillingGaps } from './gaps';
import type { Method, Names } from './names';

/** A method or a function that was written, and is never called. */
export const forgottenCall: EditKind = (node, names) => [
  ...inAGap(node, names),
  ...(ts.isBlock(node.parent) ? forgottenPass(node, names) : []),
];

const inAGap = fillingGaps(({ names, scope, method, isInConstructor, counters, holding }) => {
  const values = names.valuesAt(scope);
  const [inner, outer] = counters;
  const isBuilding =
    isInConstructor ||
    /\bnew [\w.]*[A-Z]\w*\(/.test(method.getText().replace(/new (Error|Array|Map|Set)/g, ''));
  const objects = [
    ...holding('object'),
    ...(outer ? holding('object[][]').map((table) => `${table}[${outer}][${inner}]`) : []),
  ];
  // A variable that is never used is the likeliest to have been meant for it.
  const mentions = (name: string): number =>
    descendants(method).filter((each) => ts.isIdentifier(each) && each.text === name).length || Infinity;
  const givesValue = ({ name }: Method): boolean =>
    ['object', 'boolean', 'number'].some((kind) => names.holds(`${name.getText()}()`, kind));
  const isUnused = ({ name }: Method): boolean => names.timesUsed(name.getText()) === 0;
  const argumentsFor = ({ parameters }: Pick<Method, 'parameters'>): string =>
    parameters
      .map(({ name }) => name.getText())
      .map((name, index) =>
        values.includes(name)
          ? name
          : [...counters.toReversed().slice(index, index + 1), ...values].find((each) =>
              names.areAlike(name, each),
            ),
      )
      .join();
  // A parameter that may be a number or an array is handed on only when it is the array.
  const callOf = (called: Method): string => {
    const given = argumentsFor(called);
    const guard =
      names.holds(given, 'number') && names.holdsArray(given) ? `if (Array.isArray(${given})) ` : '';
    return `${guard}this.${called.name.getText()}(${given});`;
  };

  // A call that uses no variable of the loops around it would do the same in each turn.
  const outermost = enclosing(scope).filter(isLoop).at(-1);
  const outside = new Set(names.inScope(outermost ?? scope));
  const ofLoops = names.inScope(scope).filter((name) => !outside.has(name));
  const isRepeatedForNothing = (text: string): boolean =>
    outermost !== undefined && !text.match(/\w+/g)?.some((word) => ofLoops.includes(word));

  const own = names
    .methodsAt(scope)
    .filter(
      (each) =>
        each.name.parent !== method &&
        isUnused(each) &&
        !givesValue(each) &&
        ((isInConstructor && each.parameters.length === 1) || !names.askedFor.includes(each.name.getText())),
    );
  const others = names
    .methodsElsewhere(scope)
    .filter((each) => isUnused(each) && (each.parameters.length > 0 || !isBuilding));
  return [
    ...own.flatMap((each) => [
      callOf(each),
      // One that takes a row and a column is called for each place.
      ...(each.parameters.length === 2 && !inner && isBuilding ? holding('object[][]') : []).map(
        (table) => `${table}.forEach((row, r) => row.forEach((_, c) => this.${each.name.getText()}(r, c)));`,
      ),
    ]),
    ...names.functions
      .filter(
        ({ name }) =>
          method.getSourceFile().text.split(`${name?.text}(`).length === 2 &&
          !names.askedFor.includes(name?.text ?? ''),
      )
      .map((each) => `${each.name?.text}(${argumentsFor(each)});`),
    ...others.flatMap(({ name, parameters }) => {
      const given =
        parameters.length === 1
          ? values
              .filter((each) => names.areAlike(parameters[0].name.getText(), each))
              .sort((a, b) => mentions(a) - mentions(b))
              .slice(0, 3)
          : parameters.length === 0
            ? ['']
            : [];
      return given.flatMap((value) =>
        objects
          .filter((object) => object !== value)
          .map((object) => `${object}.${name.getText()}(${value});`),
      );
    }),
    // A forgotten call is most often one that helps to build an object.
  ].map(
    (text) =>
      [text, (isInConstructor ? 0 : isBuilding ? 1 : 3) + (isRepeatedForNothing(text) ? 2 : 0)] as const,
  );
});

/** A loop that calls one method of every item, once more with a method that is never called. */
function forgottenPass(loop: ts.Node, names: Names): Edit[] {
  if (ts.isVariableStatement(loop) || ts.isReturnStatement(loop)) return [];
  const [text, methods] = [loop.getText(), names.methodsElsewhere(loop)];
  const called = [...new Set(methods.map(({ name }) => `.${name.getText()}()`))].filter((call) =>
    text.includes(call),
  );
  const unused = methods.filter(
    ({ name, parameters }) => parameters.length === 0 && names.timesUsed(name.getText()) === 0,
  );
  if (called.length !== 1) return [];
  return unused.flatMap(({ name }) =>
    [loop.end, loop.getStart()].map((position) => ({
      ...editOf(loop, 1, inserting(position, text.replace(called[0], `.${name.getText()}()`))),
      isAddition: true,
    })),
  );
}
