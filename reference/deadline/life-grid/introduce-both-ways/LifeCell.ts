import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private currentlyAlive: Boolean = false;
    private aliveNextGeneration: boolean = false;
    private listOfNeighbors: Cell[] = [];

    isAlive(): boolean {
        return this.currentlyAlive;
    }

    toggle(): void {
        this.currentlyAlive = !this.currentlyAlive;
    }

    die(): void {
        this.currentlyAlive = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.listOfNeighbors.push(neighbor);
    }

    plan(): void {
        let numberOfLivingNeighbors = 0;
        for (const oneNeighbor in this.listOfNeighbors) {
            if (oneNeighbor.isAlive()) {
                numberOfLivingNeighbors++;
            }
        }
        switch (numberOfLivingNeighbors) {
            case 2:
                this.aliveNextGeneration = this.isAlive();
                break;
            case 3:
                this.aliveNextGeneration = true;
                break;
            default:
                this.aliveNextGeneration = false;
        }
    }

    act(): void {
        this.currentlyAlive = this.aliveNextGeneration;
    }
}
