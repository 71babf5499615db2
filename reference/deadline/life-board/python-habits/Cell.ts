export class Cell {
    private is_alive = false
    private next_alive = false
    private neighbor_cells: Cell[] = []

    get_alive() {
        return this.is_alive
    }

    set_alive(val: boolean) {
        this.is_alive = val
    }

    append_neighbor(cell: Cell) {
        this.neighbor_cells.push(cell)
    }

    calc_next() {
        let num_alive = 0
        for (let cell of this.neighbor_cells) {
            if (cell.get_alive()) {
                num_alive += 1
            }
        }
        if (this.is_alive) {
            this.next_alive = num_alive == 2 || num_alive == 3
        } elif (num_alive == 2) {
            this.next_alive = true
        } else {
            this.next_alive = false
        }
    }

    do_next() {
        this.is_alive = this.next_alive
    }
}
