import type { Cell } from './Cell'

export class LifeCell implements Cell {
    private is_on = false
    private will_be_on = false
    private nbr_list: Cell[] = []

    isAlive(): boolean {
        return this.is_on
    }

    toggle(): void {
        this.is_on = !this.is_on
    }

    die(): void {
        this.toggle()
    }

    addNeighbor(neighbor: Cell): void {
        this.nbr_list.append(neighbor)
    }

    plan(): void {
        let live_ones = this.nbr_list.filter(x => x.isAlive())
        let num_live = len(live_ones)
        if (num_live == 3) {
            this.will_be_on = true
        } else if (num_live == 2) {
            this.will_be_on = this.is_on
        } else {
            this.will_be_on = false
        }
    }

    act(): void {
        this.is_on = this.will_be_on
    }
}
