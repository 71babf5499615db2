export class Cell {
    private _state: boolean = false
    private _next_state: boolean = false
    private _neighbors: Cell[] = []

    state(): boolean {
        return this._state
    }

    set_state(s: boolean) {
        this._state = s
    }

    add_neighbor(n: Cell) {
        this._neighbors.push(n)
    }

    calc() {
        let total = 0
        for (const n of this._neighbors) {
            total += Number(n.state())
        }
        if (this._state) {
            this._next_state = 2 <= total <= 3
        }
        else {
            this._next_state = total == 3
        }
    }

    update() {
        this._state = this._next_state
    }
}
