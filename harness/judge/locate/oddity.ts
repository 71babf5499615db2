import type ts from 'typescript';

/** Code that looks wrong whatever it is meant to do. */
export interface Oddity {
  readonly node: ts.Node;
  /** What is there, in words that do not say how to change it. */
  readonly note: string;
  /** Set for what right programs seldom have. The others are only hints. */
  readonly isSure: boolean;
  /** For a variable that is not used as its declaration suggests: its name. */
  readonly name?: string;
  /** For what stands twice: the other one. */
  readonly twin?: ts.Node;
}

/** Each gives its note if it finds a node odd. */
export type Check = (node: ts.Node) => string | Pick<Oddity, 'note' | 'twin'> | false | undefined;
