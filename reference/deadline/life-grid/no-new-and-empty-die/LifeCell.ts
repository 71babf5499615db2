import type { Cell } from './Cell';

export class LifeCell implements Cell {

    private status = false
    private next_status = false
    private neighbor_cells: Cell[] = []

    isAlive(): boolean {
        return this.status
    }


    toggle(): void {
        this.status = !(this.status)
    }


    die(): void {
        // pass
    }


    addNeighbor(neighbor: Cell): void {
        this.neighbor_cells.push(neighbor)
    }


    plan(): void {
        const self = this
        let alive_list = []
        for (const each of self.neighbor_cells) {
            if (each.isAlive()) {
                alive_list.push(each)
            }
        }
        if (self.status) {
            self.next_status = [2, 3].indexOf(alive_list.length) != -1
        }
        else {
            self.next_status = alive_list.length == 3
        }
    }


    act(): void {
        this.status = this.next_status
    }
}
