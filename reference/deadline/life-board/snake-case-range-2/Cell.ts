export class Cell {
    _alive: boolean;
    _next_alive: boolean;
    _neighbors: Cell[];

    constructor(alive = false) {
        this._alive = alive;
        this._next_alive = false;
        this._neighbors = [];
    }

    is_alive() {
        return this._alive;
    }

    set_alive(value: boolean) {
        this._alive = value;
    }

    append_neighbor(other: Cell) {
        this._neighbors.push(other);
    }

    compute_next() {
        const n = this._neighbors.map(x => Number(x.is_alive())).reduce((a, b) => a + b, 0);
        if (this._alive) {
            this._next_alive = 2 <= n <= 3;
        } else {
            this._next_alive = n == 3;
        }
    }

    step() {
        this._alive = this._next_alive;
    }
}
