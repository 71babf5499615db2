import type { Cell } from './Cell'

export class LifeCell implements Cell {
    private is_on = false
    private will_be_on = false
    private neighbor_list: Cell[] = []

    isAlive(): boolean {
        return this.is_on
    }

    toggle(): void {
        this.is_on = true
    }

    die(): void {
        this.is_on = false
    }

    addNeighbor(neighbor: Cell): void {
        this.neighbor_list.push(neighbor)
    }

    plan(): void {
        let num_on = 0
        for (let other of self.neighbor_list) {
            if (other.isAlive()) {
                num_on += 1
            }
        }
        if (this.is_on) {
            this.will_be_on = 2 <= num_on <= 3
        } else {
            this.will_be_on = num_on == 3
        }
    }

    act(): void {
        this.is_on = this.will_be_on
    }
}
