import type { Cell } from "./Cell"

export class LifeCell implements Cell {
    private is_on: boolean = false
    private next_on: boolean = false
    private neighbor_list: Cell[] = []

    isAlive(): boolean {
        return this.is_on
    }

    toggle(): void {
        this.is_on = !this.is_on
    }

    die(): void {
    }

    addNeighbor(neighbor: Cell): void {
        this.neighbor_list.push(neighbor)
    }

    plan(): void {
        let live_ones: Cell[] = []
        for (let item of this.neighbor_list) {
            if (item.isAlive()) {
                live_ones.push(item)
            }
        }
        let num_live = live_ones.size
        if (num_live == 3) {
            this.next_on = true
        } else if (num_live == 2) {
            this.next_on = this.is_on
        } else {
            this.next_on = false
        }
    }

    act(): void {
        this.is_on = this.next_on
    }
}
