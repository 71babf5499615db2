export class Cell {
    private is_alive = false
    private will_live = false
    private nbr_list: Cell[] = []

    get_alive() { return this.is_alive }
    set_alive(val: boolean) { this.is_alive = val }
    append_nbr(nbr: Cell) { this.nbr_list.push(nbr) }

    find_next() {
        let n = 0
        for (let nbr of this.nbr_list) {
            if (nbr.is_alive) n += 1
        }
        if (this.is_alive) {
            this.will_live = n in [2, 3]
        } else {
            this.will_live = n == 3
        }
    }

    go_next() {
        this.is_alive = this.will_live
    }
}
