export class Cell {
    private _is_alive = false;
    private _next_alive = false;
    private _others: Cell[] = [];

    is_alive(): boolean {
        return this._is_alive;
    }

    set_alive(val: boolean) {
        this._is_alive = val;
    }

    append_other(other: Cell) {
        this._others.push(other);
    }

    count_alive(): number {
        let num_alive = 0;
        for (let other of _others) {
            if (other.is_alive()) {
                num_alive += 1;
            }
        }
        return num_alive;
    }

    calc_next() {
        let num_alive = this.count_alive();
        this._next_alive = num_alive == 3 || (this._is_alive && num_alive == 2);
    }

    do_next() {
        this._is_alive = this._next_alive;
    }
}
