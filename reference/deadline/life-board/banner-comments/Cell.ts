/*********************************
 *  Cell.ts
 *  Programming 1, Game of Life
 *********************************/
export class Cell {

    //---------- fields ----------
    private life: boolean;
    private newLife: boolean = false;
    private border: Cell[] = [];

    constructor(life: boolean) {
        this.life = life;
    }

    //---------- methods ----------
    hasLife(): boolean {
        return this.life;
    }

    putLife(value): void {
        this.life = value;
    }

    putBorder(cell: Cell): void {
        this.border.push(cell);
    }

    runRules(): void {
        var sum = 0;
        for (var i in this.border) {
            if (this.border[i].hasLife()) sum++;
        }
        if (sum < 2 || sum > 3) {
            this.newLife = false;
        }
        else {
            this.newLife = this.life || sum == 3;
        }
    }

    finish(): void {
        this.life = this.newLife;
    }
}
