export class Cell {
    private alive: boolean;
    private nextAlive: boolean;
    private neighbors: Cell[];

    constructor() {
        this.alive = false;
        this.nextAlive = false;
        this.neighbors = [];
    }

    public isAlive(): boolean {
        return this.alive;
    }

    public setAlive(value: boolean): void {
        this.alive = value;
    }

    public addNeighbor(other: Cell): void {
        this.neighbors.push(other);
    }

    public computeNext(): void {
        let count = 0;
        for (let i = 0; i < this.neighbors.length; i++) {
            if (this.neighbors[i].isAlive()) {
                count++;
            }
        }
        if (this.alive) {
            this.nextAlive = count === 2 || count === 3;
        } else {
            this.nextAlive = count === 3;
        }
    }

    public update(): void {
        this.alive = this.nextAlive;
    }
}
