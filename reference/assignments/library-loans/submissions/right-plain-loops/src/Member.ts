import { Loan } from "./rules";

export class Member {
    private name: string;
    private loans: Loan[];
    private money: number;

    constructor(name: string) {
        this.name = name;
        this.loans = [];
        this.money = 0;
    }

    getName(): string {
        return this.name;
    }

    addLoan(loan: Loan): void {
        this.loans.push(loan);
    }

    getLoans(): Loan[] {
        return this.loans.slice();
    }

    findLoan(title: string): Loan | undefined {
        for (const loan of this.loans) {
            if (loan.title == title) {
                return loan;
            }
        }
        return undefined;
    }

    removeLoan(title: string): void {
        // keep all the other ones
        let keep: Loan[] = [];
        for (const loan of this.loans) {
            if (loan.title != title) {
                keep.push(loan);
            }
        }
        this.loans = keep;
    }

    charge(cents: number): void {
        this.money = this.money + cents;
    }

    owes(): number {
        return this.money;
    }
}
