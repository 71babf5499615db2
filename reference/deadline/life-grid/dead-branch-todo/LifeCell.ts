import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private isOn = false;
    private willBeOn = false;
    private nearby: Cell[] = [];
    isAlive = (): boolean => this.isOn;

    toggle(): void {
        this.isOn = true;
    }

    die(): void {
        this.isOn = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.nearby.push(neighbor);
    }

    plan(): void {
        let lives = 0;
        for (const cell of this.nearby) {
            if (!cell.isAlive()) continue;
            lives++;
        }
        if (this.isOn) {
            this.willBeOn = lives > 1 && lives < 4;
        } else {
            // come back to this one
            this.willBeOn = false;
        }
    }

    act(): void {
        this.isOn = this.willBeOn;
    }
}
