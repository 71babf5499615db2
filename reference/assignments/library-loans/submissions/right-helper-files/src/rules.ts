// Provided. Do not change this file: your copy is replaced when your work is graded.

export const LOAN_DAYS = 14;
export const MAX_LOANS = 3;
export const FINE_PER_DAY = 25; // cents
export const MAX_FINE = 500; // cents, for one loan

/** Days are whole numbers, counted from the start of term. */
export interface Loan {
  readonly title: string;
  readonly dueDay: number;
}
