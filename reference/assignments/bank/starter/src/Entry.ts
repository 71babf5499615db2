/** One line of a statement. This file is given: do not change it. */
export interface Entry {
  readonly kind: 'deposit' | 'withdrawal';
  readonly amount: number;
}
