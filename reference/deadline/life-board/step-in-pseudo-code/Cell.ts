export class Cell {
    protected alive: boolean = false;
    protected nextAlive: boolean = false;
    protected neighbors: Cell[] = [];

    isAlive(): boolean {
        return this.alive;
    }

    setAlive(alive: boolean): void {
        this.alive = alive;
    }

    addNeighbor(cell: Cell): void {
        this.neighbors.push(cell);
    }

    computeNext(): void {
        let liveCount = 0;
        for (let neighbor of this.neighbors) {
            liveCount += neighbor.isAlive() ? 1 : 0;
        }
        if (liveCount < 2 || liveCount > 3) {
            this.nextAlive = false;
        }
        else if (liveCount === 3) {
            this.nextAlive = true;
        }
        else {
            this.nextAlive = this.alive;
        }
    }

    update(): void {
        this.alive = this.nextAlive;
    }
}
