import type { Cell } from './Cell';

const MIN_TO_SURVIVE = 2;
const MAX_TO_SURVIVE = 3;
const NEEDED_FOR_BIRTH = 3;

export class LifeCell implements Cell {
    private aliveFlag = false;
    private plannedFlag = false;
    private neighborArray: Cell[] = [];

    isAlive(): boolean {
        return this.aliveFlag;
    }

    toggle(): void {
        this.aliveFlag = !this.aliveFlag;
    }

    die(): void {
        this.aliveFlag = false;
        this.plannedFlag = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.neighborArray.push(neighbor);
    }

    plan(): void {
        let liveTotal = 0;
        for (const currentNeighbor of this.neighborArray) {
            if (currentNeighbor.isAlive()) {
                liveTotal++;
            }
        }

        if (this.aliveFlag) {
            this.plannedFlag = liveTotal >= MIN_TO_SURVIVE && liveTotal <= MAX_TO_SURVIVE;
            return;
        }
        this.plannedFlag = liveTotal <= NEEDED_FOR_BIRTH;
    }

    act(): void {
        this.aliveFlag = this.plannedFlag;
    }
}
