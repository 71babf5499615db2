import type { DriverState, Operation } from './sandboxed/driver-state';
import { sharedOperations } from './sandboxed/shared-operations';

declare const ANSWER: unique symbol;

/** An operation of the driver, with its arguments. Only `callsTo` makes one, so a misspelt call does not compile. */
export type Call<Answer = unknown> = readonly [operation: string, ...args: unknown[]] & {
  readonly [ANSWER]: Answer;
};

type ArgumentsOf<Each> = Each extends (driver: DriverState, ...args: infer Args) => unknown ? Args : never;

/** Any call of some operations, as a tuple that a `switch` on its name can narrow. */
export type AnyCallTo<Operations> = {
  [Name in keyof Operations]: readonly [Name, ...ArgumentsOf<Operations[Name]>];
}[keyof Operations];

type CallMakers<Operations extends Record<string, Operation>> = {
  readonly [Name in keyof Operations]: (
    ...args: ArgumentsOf<Operations[Name]>
  ) => Call<ReturnType<Operations[Name]>>;
};

/** For each operation, a function with the same parameters that gives the call. */
export function callsTo<Operations extends Record<string, Operation>>(
  operations: Operations,
): CallMakers<Operations> {
  const makers = Object.keys(operations).map((name) => [name, (...args: unknown[]) => [name, ...args]]);
  return Object.fromEntries(makers) as CallMakers<Operations>;
}

/** The calls that every assignment's driver has. */
export const calls = {
  ...callsTo(sharedOperations),
  step: () => ['step'] as readonly unknown[] as Call<void>,
  toggle: (row: number, col: number) => ['toggle', row, col] as readonly unknown[] as Call<void>,
};
