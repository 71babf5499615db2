export class Cell {
    _alive = false
    _alive_next = false
    _neighbours: Cell[] = []

    is_alive() {
        return this._alive
    }

    set_alive(val: boolean) {
        this._alive = val
    }

    append_neighbour(other: Cell) {
        this._neighbours.push(other)
    }

    work_out_next() {
        let num_alive = 0
        for (let n in this._neighbours) {
            if (n._alive) {
                num_alive += 1
            }
        }
        if (this._alive) {
            this._alive_next = [2, 3].includes(num_alive)
        } else {
            this._alive_next = num_alive == 3
        }
    }

    move_on() {
        this._alive = this._alive_next
    }
}
