export class Cell {
    private alive;
    private aliveAfter;
    private nearby: Cell[] = [];

    constructor(alive: boolean) {
        this.alive = alive;
        this.aliveAfter = alive;
    }

    isAlive() {
        return this.alive;
    }

    switchIt() {
        this.alive = !this.alive;
    }

    addNearby(cell: Cell) {
        if (cell == undefined) {
            throw new Error("no cell there");
        }
        this.nearby.push(cell);
    }

    checkRules() {
        let num = 0;
        this.nearby.forEach((cell) => {
            if (cell.isAlive()) num++;
        });
        //console.log("num is", num);
        this.aliveAfter = this.alive;
        if (num <= 1) this.aliveAfter = false;
        if (num >= 4) this.aliveAfter = false;
        if (num == 3) this.aliveAfter = true;
    }

    finish() {
        this.alive = this.aliveAfter;
    }
}
