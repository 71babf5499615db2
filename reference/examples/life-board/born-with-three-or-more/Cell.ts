export class Cell {
    constructor(private lit: boolean, private litLater: boolean = false, private others: Cell[] = []) {}

    isLit(): boolean {
        return this.lit;
    }

    light(lit: boolean): void {
        this.lit = lit;
    }

    know(block: Cell[]): void {
        this.others = block.filter((cell) => cell !== this);
    }

    private countFrom(start: number): number {
        if (start === this.others.length) {
            return 0;
        }
        const here = this.others[start].lit ? 1 : 0;
        return here + this.countFrom(start + 1);
    }

    survives(): boolean {
        return this.countFrom(0) === 2 || this.countFrom(0) === 3;
    }

    isBorn(): boolean {
        return this.countFrom(0) >= 3;
    }

    stage(): void {
        this.litLater = this.lit ? this.survives() : this.isBorn();
    }

    publish(): void {
        this.lit = this.litLater;
    }
}
