import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private active = false;
    private activeNext = false;
    private contacts: Cell[] = [];

    isAlive(): boolean {
        return this.active;
    }

    toggle(): void {
        this.setActive(!this.active);
    }

    die(): void {
        this.setActive(false);
    }

    addNeighbor(neighbor: Cell): void {
        this.contacts.push(neighbor);
    }

    plan(): void {
        const total = this.contacts.filter(c => c.isAlive()).length;
        if (total === 3) {
            this.activeNext = true;
        } elif (total === 2) {
            this.activeNext = this.active;
        } else {
            this.activeNext = false;
        }
    }

    act(): void {
        this.setActive(this.activeNext);
    }

    private setActive(value: boolean): void {
        this.active = value;
    }
}
