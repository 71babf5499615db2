import { FINE_PER_DAY, LOAN_DAYS, Loan, MAX_FINE } from './rules';

export const loanFrom = (title: string, day: number): Loan => ({ title, dueDay: day + LOAN_DAYS });

export const daysLate = (loan: Loan, today: number): number => Math.max(today - loan.dueDay, 0);

export const fineOn = (loan: Loan, today: number): number => Math.min(daysLate(loan, today) * FINE_PER_DAY, MAX_FINE);
