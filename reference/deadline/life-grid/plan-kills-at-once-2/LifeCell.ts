import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private aliveNextTurn = false;
  private surrounding: Cell[] = [];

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
    this.surrounding.push(neighbor);
  }

  plan(): void {
    let population = 0;
    this.surrounding.forEach((s) => {
      if (s.isAlive()) population++;
    });

    if (this.alive && population < 2) {
      // 1. Any live cell with fewer than two live neighbours dies
      this.aliveNextTurn = false;
    } else if (this.alive && population <= 3) {
      // 2. Any live cell with two or three live neighbours lives on
      this.aliveNextTurn = true;
    } else if (this.alive) {
      // 3. Any live cell with more than three live neighbours dies
      this.die();
      this.aliveNextTurn = false;
    } else {
      // 4. Any dead cell with exactly three live neighbours becomes a live cell
      this.aliveNextTurn = population === 3;
    }
  }

  act(): void {
    this.alive = this.aliveNextTurn;
  }
}
