import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private is_on = false
    private next_on = false
    private neighbor_list: Cell[] = []

    isAlive(): boolean {
        return this.is_on
    }

    toggle(): void {
        this.is_on = !this.is_on
    }

    die(): void {
        this.is_on = false
    }

    addNeighbor(neighbor: Cell): void {
        this.neighbor_list = this.neighbor_list.concat([neighbor])
    }

    plan(): void {
        let num_alive = 0
        for (let i = 1; i < this.neighbor_list.length; i += 1) {
            if (this.neighbor_list[i].isAlive()) {
                num_alive += 1
            }
        }
        if (this.is_on) {
            this.next_on = 2 <= num_alive && num_alive <= 3
        } else {
            this.next_on = num_alive == 3
        }
    }

    act(): void {
        this.is_on = this.next_on
    }
}
