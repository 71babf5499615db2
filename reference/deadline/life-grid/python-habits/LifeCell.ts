import type { Cell } from './Cell'

export class LifeCell implements Cell {
    private is_alive = false
    private next_state = false
    private neighbor_list: Cell[] = []

    isAlive(): boolean {
        return this.is_alive
    }

    toggle(): void {
        this.is_alive = !this.is_alive
    }

    die(): void {
        this.is_alive = false
    }

    addNeighbor(neighbor: Cell): void {
        neighbor_list.push(neighbor)
    }

    plan(): void {
        let live_count = 0
        for (let n of this.neighbor_list) {
            if (n.isAlive()) {
                live_count += 1
            }
        }
        if (this.is_alive) {
            this.next_state = live_count >= 2 && live_count < 3
        } else {
            this.next_state = live_count == 3
        }
    }

    act(): void {
        this.is_alive = this.next_state
    }
}
