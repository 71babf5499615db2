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

    add_neighbor(other: Cell) {
        this.neighbor_cells.push(other)
    }

    find_next() {
        let num_alive = 0
        for (let other of this.neighbor_cells) {
            num_alive += Number(other.get_alive())
        }
        if (num_alive < 2) {
            this.next_alive = false // lonely
        } else if (num_alive > 3) {
            this.next_alive = false // crowded
        } else if (num_alive == 3) {
            this.next_alive = true
        } else {
            this.next_alive = this.is_alive
        }
    }

    use_next() {
        this.is_alive = this.next_alive
    }
}
