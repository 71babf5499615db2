import type { Cell } from './Cell';

/* One cell in the game */
export class LifeCell implements Cell {
  private alive: boolean = false;
  private nearby: Cell[] = [];

  isAlive(): boolean {
    return this.alive === true;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.nearby.push(neighbor);
  }

  /* Conway's rules */
  plan(): void {
    let population = 0;
    for (const other of this.nearby) {
      if (other.isAlive()) {
        population++;
      }
    }
    if (this.alive && (population < 2 || population > 3)) {
      this.die();
    } else if (!this.alive && population === 3) {
      this.toggle();
    }
  }

  act(): void {
    this.alive = this.isAlive();
  }
}
