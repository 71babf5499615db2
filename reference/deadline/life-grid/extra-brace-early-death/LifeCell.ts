import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private viva: boolean = false;
  private siguiente: boolean = false;
  private vecinos: Cell[] = [];

  isAlive(): boolean {
    return this.viva;
  }

  toggle(): void {
    this.viva = !this.viva;
    }
  }

  die(): void {
    this.viva = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.vecinos.push(neighbor);
  }

  plan(): void {
    let cuenta = 0;
    for (const v of this.vecinos) {
      if (v.isAlive()) {
        cuenta++;
      }
    }
    this.siguiente = false;
    if (this.viva) {
      if (cuenta > 3) {
        this.die(); // too many
      } else {
        if (cuenta >= 2) {
          this.siguiente = true;
        }
      }
    } else {
      if (cuenta === 3) {
        this.siguiente = true;
      }
    }
  }

  act(): void {
    this.viva = this.siguiente;
  }
}
