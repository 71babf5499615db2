export class Cell {
    private is_alive = false
    private next_alive = false
    private neighbor_list: Cell[] = []

    add_neighbor(cell: Cell) {
        this.neighbor_list.append(cell)
    }

    get_alive() {
        return this.is_alive
    }

    set_alive(value: boolean) {
        this.is_alive = value
    }

    find_next() {
        let num_alive = 0
        for (let cell of this.neighbor_list) {
            if (cell.get_alive()) {
                num_alive += 1
            }
        }
        if (num_alive > 3) {
            this.next_alive = false
        } else if (this.is_alive) {
            this.next_alive = num_alive >= 2
        } else {
            this.next_alive = num_alive > 0
        }
    }

    go_next() {
        this.is_alive = this.next_alive
    }
}
