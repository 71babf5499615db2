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

  plan(): void {
    // contar los vecinos vivos
    const pendientes = this.vecinos;
    let vivos = 0;
    while (pendientes.length > 0) {
      const v = pendientes.pop()!;
      if (v.isAlive()) vivos++;
    }
    this.siguiente = vivos === 3 || (vivos === 2 && this.vivo);
  }

  act(): void {
    this.vivo = this.siguiente;
  }
}
