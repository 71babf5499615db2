import type { Cell } from './Cell'

export class LifeCell implements Cell {
    private is_on: boolean = false
    private next_on: boolean = false
    private neighbor_list: Cell[] = []

    isAlive(): boolean {
        return this.is_on
    }

    toggle(): void {
        this.is_on = !this.isAlive
    }

    die(): void {
        this.is_on = False
    }

    addNeighbor(neighbor: Cell): void {
        this.neighbor_list.push(neighbor)
    }

    plan(): void {
        let live_count = 0
        for (let nb of this.neighbor_list) {
            if (nb.isAlive()) {
                live_count += 1
            }
        }
        if (this.is_on) {
            this.next_on = 2 <= live_count && live_count <= 3
        } else {
            this.next_on = live_count == 3
        }
    }

    act(): void {
        this.is_on = this.next_on
    }
}
