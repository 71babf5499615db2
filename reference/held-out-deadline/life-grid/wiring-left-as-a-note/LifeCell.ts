import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private life = false;
  private newLife = false;
  private list: Cell[] = [];

  isAlive(): boolean {
    return this.life;
  }

  toggle(): void {
    this.life = !this.life;
  }

  die(): void {
    this.life = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.list.push(neighbor);
  }

  plan(): void {
    let x = 0;
    for (let i = 0; i < this.list.length; i++) {
      if (this.list[i].isAlive()) {
        x++;
      }
    }
    // i think this is right
    let stays = this.life && x >= 2 && x < 3;
    let born = !this.life && x == 3;
    this.newLife = stays || born;
  }

  act(): void {
    this.life = this.newLife;
  }
}
