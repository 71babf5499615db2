export class Cell {
    private alive: boolean;
    private aliveNextTurn: boolean;
    private surrounding: Cell[];

    constructor() {
        this.alive = false;
        this.aliveNextTurn = false;
    }

    addSurrounding(cell: Cell): void {
        this.surrounding.push(cell);
    }

    getAlive(): boolean {
        return this.alive;
    }

    setAlive(alive: boolean): void {
        this.alive = alive;
    }

    startTurn(): void {
        let liveOnes = 0;
        for (const cell of this.surrounding) {
            if (cell.getAlive()) {
                liveOnes++;
            }
        }

        if (this.alive && liveOnes == 3 || liveOnes == 2) {
            this.aliveNextTurn = true;
        }
        else if (!this.alive && liveOnes == 3) {
            this.aliveNextTurn = true;
        }
        else {
            this.aliveNextTurn = false;
        }
    }

    endTurn(): void {
        this.alive = this.aliveNextTurn;
    }
}
