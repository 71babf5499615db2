import { Book } from "./Book";
import { Member } from "./Member";
import { FINE_PER_DAY, LOAN_DAYS, MAX_FINE, MAX_LOANS } from "./rules";

export class Library {
    private books: Book[] = [];

    addBook(book: Book): void {
        if (this.findBook(book.getTitle()) != undefined) {
            throw new Error("already have it");
        }
        this.books.push(book);
    }

    findBook(title: string): Book | undefined {
        for (const book of this.books) {
            if (book.getTitle() == title) {
                return book;
            }
        }
        return undefined;
    }

    titles(): string[] {
        let result: string[] = [];
        for (const book of this.books) {
            result.push(book.getTitle());
        }
        result.sort();
        return result;
    }

    lend(title: string, member: Member, today: number): boolean {
        let book = this.findBook(title);
        if (book == undefined) {
            return false;
        }
        if (book.available() == 0 || member.findLoan(title) != undefined) {
            return false;
        }
        if (member.getLoans().length >= MAX_LOANS) {
            return false;
        }
        book.takeCopy();
        member.addLoan({ title: title, dueDay: today + LOAN_DAYS });
        return true;
    }

    giveBack(title: string, member: Member, today: number): number {
        let loan = member.findLoan(title);
        let book = this.findBook(title);
        if (loan == undefined || book == undefined) {
            throw new Error("not borrowed");
        }
        member.removeLoan(title);
        book.putBack();
        // add the fine for every late day
        let fine = 0;
        let day = loan.dueDay;
        while (day < today) {
            fine = fine + FINE_PER_DAY;
            day++;
        }
        if (fine > MAX_FINE) {
            fine = MAX_FINE;
        }
        member.charge(fine);
        return fine;
    }

    renew(title: string, member: Member, today: number): boolean {
        let loan = member.findLoan(title);
        if (loan == undefined) {
            return false;
        }
        if (today > loan.dueDay) {
            return false;
        }
        member.removeLoan(title);
        member.addLoan({ title: title, dueDay: loan.dueDay + LOAN_DAYS });
        return true;
    }
}
