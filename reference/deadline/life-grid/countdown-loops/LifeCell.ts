/* ==========================
 *  Lab: Game of Life (cell)
 * ========================== */
import { Cell } from './Cell';

export class LifeCell implements Cell {
  /* ---- data ---- */
  private curr: boolean = false;
  private next: boolean = false;
  private adj: Cell[] = [];

  /* ---- reading ---- */
  isAlive(): boolean {
    return this.curr;
  }

  /* ---- editing ---- */
  toggle(): void {
    this.curr = this.curr !== true;
  }

  die(): void {
    if (this.curr) this.toggle();
  }

  addNeighbor(neighbor: Cell): void {
    this.adj.unshift(neighbor);
  }

  /* ---- stepping ---- */
  plan(): void {
    let cnt: int = 0;
    for (let i = this.adj.length - 1; i >= 0; i--) {
      if (this.adj[i].isAlive()) cnt++;
    }
    this.next = cnt === 3;
    if (this.curr && cnt === 2) this.next = true;
  }

  act(): void {
    this.curr = this.next;
  }
}
