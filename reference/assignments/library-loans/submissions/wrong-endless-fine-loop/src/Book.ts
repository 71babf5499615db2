export class Book {
    private title: string;
    private total: number;
    private left: number;

    constructor(title: string, copies: number) {
        if (copies < 1 || copies % 1 != 0) {
            throw new RangeError("bad number of copies");
        }
        this.title = title;
        this.total = copies;
        this.left = copies;
    }

    getTitle(): string {
        return this.title;
    }

    available(): number {
        return this.left;
    }

    takeCopy(): void {
        if (this.left <= 0) {
            throw new Error("none left");
        }
        this.left = this.left - 1;
    }

    putBack(): void {
        if (this.left >= this.total) {
            throw new Error("all here");
        }
        this.left = this.left + 1;
    }
}
