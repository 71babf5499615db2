import type { Cell } from './Cell';

export class LifeCell implements Cell {
    // instance variables
    private state: boolean = false;
    private newState: boolean = false;
    private list: Cell[] = new Array<Cell>();

    // getter
    public isAlive(): boolean {
        return this.state;
    }

    public toggle(): void {
        if (this.state == true) {
            this.state = false;
        }
        else {
            this.state = true;
        }
    }

    public die(): void {
        this.state = false;
    }

    public addNeighbor(neighbor: Cell): void {
        this.list.push(neighbor);
    }

    public plan(): void {
        var counter: number = 0;
        for (var i = 0; i < this.list.length; i++) {
            if (this.list[i].isAlive() == true) counter++;
        }
        if (counter < 2 || counter > 3) this.newState = false;
        else if (counter == 3) this.newState = true;
        else this.newState = this.state;
    }

    public act(): void {
        this.state = newState;
    }
} // end class
