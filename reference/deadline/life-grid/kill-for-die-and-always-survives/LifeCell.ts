// Game of Life, part 1: the cell
import { Cell } from "./Cell";

export class LifeCell implements Cell {
    private life = false;
    private nextLife = false;
    private group: Cell[] = [];

    addNeighbor(c: Cell) {
        this.group.push(c);
    }

    isAlive() {
        return this.life;
    }

    kill() {
        this.life = false;
    }

    toggle() {
        this.life = !this.life;
    }

    private shouldSurvive(n: number) {
        return n >= 2 || n <= 3;
    }

    private shouldBeBorn(n: number) {
        return n == 3;
    }

    plan() {
        let n = 0;
        this.group.forEach(c => { if (c.isAlive()) { n++ } });
        this.nextLife = this.life ? this.shouldSurvive(n) : this.shouldBeBorn(n);
    }

    act() {
        this.life = this.nextLife;
    }
}
