export class Cell {
    private _alive: boolean;
    private _next: boolean;
    private _neighbors: Cell[];

    constructor(alive: boolean = false) {
        this._alive = alive;
        this._next = alive;
        this._neighbors = [];
    }

    get_alive(): boolean {
        return this._alive;
    }

    set_alive(alive: boolean) {
        this._alive = alive;
    }

    add_neighbor(cell: Cell) {
        this._neighbors.append(cell);
    }

    calc_next() {
        const n = this._neighbors.filter(x => x.get_alive()).length;
        if (this._alive) {
            this._next = 2 <= n <= 3;
        } else {
            this._next = n == 3;
        }
    }

    do_next() {
        this._alive = this._next;
    }
}
