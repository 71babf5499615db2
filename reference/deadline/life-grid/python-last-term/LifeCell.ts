import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private alive = false
    private result = false
    private others: Cell[] = []

    isAlive(): boolean {
        return this.alive
    }

    toggle(): void {
        this.alive = !this.alive
    }

    die(): void {
        this.alive = False
    }

    addNeighbor(neighbor: Cell): void {
        this.others.push(neighbor)
    }

    plan(): void {
        let counter = 0
        let i = 0
        while (i < len(this.others)) {
            if (this.others[i].isAlive()) {
                counter = counter + 1
            }
            i = i + 1
        }
        if (counter == 3) {
            this.result = true
        }
        else if (this.alive and counter == 2) {
            this.result = true
        }
        else {
            this.result = false
        }
    }

    act(): void {
        this.alive = this.result
    }
}
