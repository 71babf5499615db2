import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private vivo = false;
  private proximo = false;
  private vecinos: Cell[] = [];

  isAlive(): boolean {
    return this.vivo;
  }

  private isDead(): boolean {
    return !this.isAlive;
  }

  toggle(): void {
    this.vivo = !this.vivo;
  }

  die(): void {
    this.
  }

  addNeighbor(neighbor: Cell): void {
    this.vecinos.push(neighbor);
  }

  private contar(): number {
    let total = 0;
    for (const v of this.vecinos) {
      if (!v.isAlive()) continue;
      total++;
    }
    return total;
  }

  private survives(): boolean {
    return this.isAlive() && (this.contar() == 2 || this.contar() == 3);
  }

  private isBorn(): boolean {
    return this.isDead() && this.contar() == 3;
  }

  plan(): void {
    this.proximo = this.survives() || this.isBorn();
  }

  act(): void {
    this.vivo = this.proximo;
  }
}
