import type { Cell } from './Cell';

const LONELY = 2;
const CROWDED = 3;
const BIRTH = 3;

export class LifeCell implements Cell {
  private alive = false;
  private fate = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbours.push(neighbor);
  }

  plan(): void {
    let liveNeighbours = 0;
    for (const neighbour of this.neighbours) {
      if (!neighbour.isAlive()) continue;
      liveNeighbours++;
    }

    if (!this.alive) {
      this.fate = liveNeighbours === BIRTH;
    } else if (liveNeighbours <= LONELY) {
      this.fate = false;
    } else if (liveNeighbours > CROWDED) {
      this.fate = false;
    } else {
      this.fate = true;
    }
  }

  act(): void {
    this.alive = this.fate;
  }
}
