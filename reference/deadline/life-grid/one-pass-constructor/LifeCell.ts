import { Cell } from './Cell';

export class LifeCell implements Cell {
    private isOn : boolean = false;
    private willBeOn : boolean = false;
    private myCells : Cell[] = [];

    isAlive() : boolean {
        return (this.isOn);
    }

    toggle() : void {
        this.isOn = !(this.isOn);
    }

    die() : void {
        this.isOn = false;
    }

    addNeighbor(neighbor : Cell) : void {
        this.myCells.push(neighbor);
    }

    plan() : void {
        let numOn : int = 0;
        for (let k = 0; k < this.myCells.length; k++) {
            if (this.myCells[k].isAlive()) {
                numOn++;
            }
        }
        this.willBeOn = false;
        if (this.isOn) {
            if (numOn == 2 || 3) {
                this.willBeOn = true;
            }
        }
        else {
            if (numOn == 3) {
                this.willBeOn = true;
            }
        }
    }

    act() : void {
        this.isOn = this.willBeOn;
    }
} //end class
