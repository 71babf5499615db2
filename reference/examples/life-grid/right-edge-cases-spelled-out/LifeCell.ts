import { Cell } from './Cell';

export class LifeCell implements Cell {
    private _on!: boolean;
    private _willBeOn?: boolean;
    private _list!: Cell[];

    constructor() {
        this.init();
    }

    private init() {
        this._on = false;
        this._list = [];
    }

    isAlive() { return this._on; }

    toggle() { this._on = !this._on; }

    die() { this._on = false; }

    addNeighbor(neighbor: Cell) {
        if (!this._list.includes(neighbor)) {
            this._list.push(neighbor);
        }
    }

    plan() {
        let on = this._list.length;
        for (let k = 0; k < this._list.length; k++) {
            if (!this._list[k].isAlive()) on--;
        }
        if (on < 2) this._willBeOn = false; // underpopulation
        else if (on > 3) this._willBeOn = false; // overpopulation
        else if (on == 3) this._willBeOn = true; // reproduction
        else this._willBeOn = this._on;
    }

    act() { this._on = this._willBeOn ?? this._on; }
}
