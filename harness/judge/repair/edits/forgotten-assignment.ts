import ts from 'typescript';
import { descendants, isAssigned } from '../../compile/syntax';
import { fillingGaps, type Gap } from './gaps';

/** A variable that never moves on, or a field that is never given its value or set back. */
export const forgottenAssignment = fillingGaps((gap) => [...ofVariables(gap), ...ofFields(gap)]);

function ofVariables({ names, scope, method, counters, isAtEnd, holding }: Gap): [string, number][] {
  const text = method.getText();
  const isWritten = (name: string): boolean =>
    descendants(method).some((each) => ts.isIdentifier(each) && each.text === name && isAssigned(each));
  const isStuck = (name: string): boolean =>
    ['let', 'var'].some((word) => text.includes(`${word} ${name} = `)) && !isWritten(name);
  const loop = ts.findAncestor(scope, ts.isWhileStatement)?.getText();
  const variables = names.inScope(scope);
  return [
    ...counters
      .filter((name) => loop && !new RegExp(`\\b${name} *(\\+\\+|--|[+-]?= )`).test(loop))
      .flatMap((name): [string, number][] => [
        [`${name}++;`, isAtEnd ? 0.5 : 1],
        [`${name}--;`, 2],
      ]),
    // A walk along a chain of objects, by a field that is given another object somewhere.
    ...counters
      .filter((name) => loop && isStuck(name) && !names.holds(name, 'number'))
      .flatMap((name) =>
        [...new Set(method.getSourceFile().text.match(/\.\w+(?= = )/g))].map((field): [string, number] => [
          `${name} = ${name}${field};`,
          /next|prev|parent/i.test(field) ? -4 : 2,
        ]),
      ),
    ...holding('number')
      .filter(isStuck)
      .map((name): [string, number] => [`${name}++;`, 1]),
    ...variables
      .filter(isStuck)
      .flatMap((name) =>
        variables
          .filter((other) => other !== name && names.areAlike(name, other))
          .map((other): [string, number] => [`${name} = ${other};`, 2]),
      ),
  ];
}

function ofFields({ names, scope, method, isInConstructor, isAtTop, holding }: Gap): [string, number][] {
  const blocks = [scope.parent, isInConstructor && (method as ts.ConstructorDeclaration).body];
  const isSetHere = (field: string): boolean =>
    blocks.some(
      (block) =>
        block &&
        ts.isBlock(block) &&
        block.statements.some((each) => each.getText().startsWith(`this.${field} = `)),
    );
  return names
    .fieldsAt(scope)
    .filter((field) => !isSetHere(field))
    .flatMap((field) => {
      const [isNumber, isBoolean] = ['number', 'boolean'].map((kind) => names.holds(field, kind));
      // A field is most often meant to be set back in the method that raises it, and just before that.
      const isRaised = ['++', ' +=', ' = true'].some((step) =>
        method.getText().includes(`this.${field}${step}`),
      );
      const raisesHere = ['++', ' +='].some((step) => scope.getText().includes(`this.${field}${step}`));
      const backRarity = raisesHere ? -1 : isRaised ? 0 : 2;
      // A field that starts with nothing, and is never given anything, is a mistake whichever test fails.
      const isNeverSet =
        isAtTop &&
        names.timesAssigned(field) === 0 &&
        new RegExp(`^\\s*${field}( = 0)?;`, 'm').test(method.parent.getText());
      // A field gets its first value before the constructor has set the others.
      const tooSoon = (method.parent as ts.ClassLikeDeclaration).members
        ?.filter(ts.isPropertyDeclaration)
        .find(({ name, initializer }) => name.getText() === field && initializer?.getText().includes('this.'))
        ?.initializer?.getText();
      const values: (false | [string, number])[] = [
        ...(isInConstructor || names.timesAssigned(field) === 0 ? names.inScope(scope) : [])
          .filter((name) => names.areAlike(field, name))
          .map((name): [string, number] => [name, (isNeverSet ? -3 : 2) - Number(field.includes(name))]),
        ...(isInConstructor && isNumber
          ? holding('boolean[][]').flatMap((table) => [`${table}.length`, `${table}[0].length`])
          : []
        ).map((length): [string, number] => [length, 2]),
        isInConstructor && tooSoon !== undefined && [tooSoon, -2],
        !isInConstructor && isAtTop && (isNumber || isBoolean) && [isNumber ? '0' : 'false', backRarity],
        !isInConstructor && isBoolean && ['true', 3],
        ...(isBoolean && !isInConstructor ? holding('boolean') : [])
          .filter((name) => name !== `this.${field}`)
          .map((name): [string, number] => [name, name.startsWith('this.') ? 3 : 2]),
      ];
      const steps =
        isNumber &&
        !isInConstructor &&
        isAtTop &&
        !new RegExp(`${field} *(\\+\\+|--|[+-]=)`).test(method.getText())
          ? ['++', '--']
          : [];
      return [
        ...values.flatMap((value): [string, number][] =>
          value ? [[`this.${field} = ${value[0]};`, value[1]]] : [],
        ),
        ...steps.map((step): [string, number] => [`this.${field}${step};`, 2.5]),
      ];
    });
}
