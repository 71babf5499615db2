import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private vivo = false;
  private siguiente = false;
  private vecinos: Cell[] = [];

  isAlive(): boolean {
    return this.vivo;
  }

  toggle(): void {
    this.vivo = !this.vivo;
  }

  die(): void {
    this.vivo = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.vecinos.push(neighbor);
  }

  // cuenta los vecinos vivos
  private contar(): number {
    let total = 0;
    for (const v of this.vecinos) {
      if (v.isAlive()) {
        total++;
      }
    }
    return total;
  }

  plan(): void {
    const total = contar();
    if (this.vivo) {
      this.siguiente = total == 2 || total == 3;
    } else {
      this.siguiente = total == 3;
    }
  }

  act(): void {
    this.vivo = this.siguiente;
  }
}
