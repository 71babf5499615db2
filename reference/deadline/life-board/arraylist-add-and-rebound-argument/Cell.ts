export class Cell {
    private alive: boolean;
    private aliveNext: boolean;
    private neighborList: Cell[];

    constructor() {
        this.alive = false;
        this.aliveNext = false;
        this.neighborList = [];
    }

    // getter
    public getAlive(): boolean {
        return this.alive;
    }

    // setter
    public setAlive(alive: boolean): void {
        this.alive = alive;
    }

    public addToList(cell: Cell): void {
        this.neighborList.add(cell);
    }

    public applyRules(): void {
        let living = 0;
        for (const cell of this.neighborList) {
            living += cell.getAlive() ? 1 : 0;
        }
        this.aliveNext = false;
        if (this.alive && (living === 2 || living === 3)) {
            this.aliveNext = true;
        }
        if (!this.alive && living === 3) {
            this.aliveNext = true;
        }
    }

    public advance(): void {
        this.alive = this.aliveNext;
    }
}
