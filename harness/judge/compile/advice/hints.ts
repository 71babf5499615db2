// Hints for errors whose cause cannot be told from the error alone, so that no change comes with them.
import type { Adviser } from './adviser';

const HINTS: readonly [RegExp, string][] = [
  [
    /possibly '(undefined|null)'|'(undefined|null)' is not assignable/,
    'That value may be missing. Test for that first, or give it a default.',
  ],
  [
    /^(Parameter|Variable|Member) .* implicitly has an? 'any/,
    'Give it a type, after its name and a colon, as in amount: number or from: Account.',
  ],
  [
    /cannot be the empty statement/,
    'A semicolon straight after the condition ends the if, so what follows it always runs.',
  ],
  [
    /^Operator '[<>]=?' cannot be applied to types 'boolean' and 'number'/,
    'A comparison gives true or false, so two cannot be chained as in mathematics. Join them with &&.',
  ],
  [
    /is private and only accessible/,
    'Only its own class can reach a private member. Other classes need a public method to call.',
  ],
  [
    /overload signature is not compatible/,
    'The line with the body must fit every way of calling it. A parameter that one way leaves out is marked with ?, and one with two types has both, joined by |.',
  ],
  [
    /type 'never'/,
    'The type never mostly comes of an empty array that has no type. One with a type is written: names: string[] = []',
  ],
  [
    /does not exist on type '\w+(\[\])+'/,
    'A type that ends in [] is a whole array. Did you mean one item of it?',
  ],
  [
    /does not exist on type 'typeof /,
    'A type that begins with typeof is the class itself, and not an object that was made from it with new.',
  ],
  [
    /lacks ending return statement/,
    'Some way through this function reaches its end without a return. Follow each one.',
  ],
  [
    /(to|on) type '\[\w+\]'/,
    'A type such as [string] holds just one item. An array of any length is written string[].',
  ],
];

export const generalHint: Adviser = ({ problem }) => {
  const [, hint] = HINTS.find(([words]) => words.test(problem.text)) ?? [];
  return hint !== undefined && { hint };
};
