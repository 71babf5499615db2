export class Cell {
    private is_alive: boolean
    private will_live: boolean
    private neighbor_list: Cell[]

    constructor() {
        this.is_alive = false
        this.will_live = False
        this.neighbor_list = []
    }

    add_neighbor(cell: Cell) {
        this.neighbor_list.append(cell)
    }

    get_alive() {
        return this.is_alive
    }

    set_alive(val: boolean) {
        this.is_alive = val
    }

    find_next() {
        let n = 0
        for (let cell of this.neighbor_list) {
            if (cell.get_alive()) {
                n += 1
            }
        }
        if (this.is_alive) {
            this.will_live = 2 <= n <= 3
        } else {
            this.will_live = n == 3
        }
    }

    do_next() {
        this.is_alive = this.will_live
    }
}
