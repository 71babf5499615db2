export class Cell {
    private currState: boolean;
    private nextState: boolean;
    private nbrs: Cell[];

    constructor() {
        this.currState = false;
        this.nextState = false;
        this.nbrs = [];
    }

    addNbr(nbr: Cell): void { this.nbrs.push(nbr); }
    getCurr(): boolean { return this.currState; }
    setCurr(curr: boolean): void { this.currState = curr; }
    toggle(): void { this.currState = !this.currState; }

    // Rule 1: fewer than 2 dies. Rule 2: 2 or 3 lives.
    // Rule 3: more than 3 dies. Rule 4: exactly 3 is born.
    setNext(): void {
        let numAlive = 0;
        for (let i = this.nbrs.length - 1; i >= 0; i--) {
            if (this.nbrs[i].getCurr()) numAlive++;
        }
        if (numAlive < 2) this.nextState = false;
        else if (numAlive > 3) this.nextState = false;
        else if (numAlive === 3) this.nextState = true;
        else this.nextState = this.currState;
    }

    shift(): void { this.currState = this.nextState; }
}
