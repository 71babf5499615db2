export class Cell {
    private static readonly LONELY = 2;
    private static readonly CROWDED = 4;
    private static readonly BIRTH = 3;

    private alive: boolean;
    private nextAlive: boolean;
    private neighbours: Cell[];
    private row: number;
    private col: number;

    public constructor(row: number, col: number) {
        this.row = row;
        this.col = col;
        this.alive = false;
        this.nextAlive = false;
        this.neighbours = [];
    }

    public isAlive(): boolean {
        return this.alive;
    }

    public setAlive(alive: boolean): void {
        this.alive = alive;
    }

    public addNeighbour(neighbour: Cell): void {
        this.neighbours.push(neighbour);
    }

    public determineNextState(): void {
        let liveCount: number = 0;
        for (const neighbour of this.neighbours) {
            if (neighbour.isAlive()) {
                liveCount++;
            }
        }
        if (this.alive) {
            if (liveCount < Cell.LONELY || liveCount > Cell.CROWDED) {
                this.nextAlive = false;
            } else {
                this.nextAlive = true;
            }
        } else {
            this.nextAlive = (liveCount === Cell.BIRTH);
        }
    }

    public applyNextState(): void {
        this.alive = this.nextAlive;
    }
}
