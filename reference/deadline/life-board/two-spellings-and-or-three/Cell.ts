export class Cell {
    private is_alive: boolean = false
    private will_be_alive: boolean = false
    private neighbour_list: Cell[] = []

    get_alive() {
        return this.is_alive
    }

    set_alive(value: boolean) {
        this.is_alive = value
    }

    append_neighbour(cell: Cell) {
        this.neighbour_list.push(cell)
    }

    count_neighbours() {
        let result = 0
        for (let cell of this.neighbour_list) {
            if (cell.get_alive()) {
                result += 1
            }
        }
        return result
    }

    work_out_next() {
        let n = this.count_neighbors()
        if (this.is_alive) {
            if (n == 2 || 3) {
                this.will_be_alive = true
            } else {
                this.will_be_alive = false
            }
        } else {
            this.will_be_alive = n == 3
        }
    }

    tick() {
        this.is_alive = this.will_be_alive
    }
}
