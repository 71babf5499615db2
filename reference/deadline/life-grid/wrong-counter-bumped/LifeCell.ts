import type { Cell } from './Cell';

export class LifeCell implements Cell
{
  private Alive = false;
  private NextAlive = false;
  private Neighbors: Cell[] = [];

  isAlive(): boolean
  { return this.Alive; }

  toggle(): void
  { this.Alive = !this.Alive; }

  die(): void
  { this.NextAlive = false; }

  addNeighbor(neighbor: Cell): void
  { this.Neighbors.push(neighbor); }

  plan(): void
  {
    let Count = 0;
    // start at 1 so it doesnt count itself
    for (let i = 1; i < this.Neighbors.length; i++)
    {
      if (this.Neighbors[i].isAlive()) Count++;
    }
    if (this.Alive) this.NextAlive = (Count == 2 || Count == 3);
    else this.NextAlive = (Count == 3);
  }

  act(): void
  { this.Alive = this.NextAlive; }
}
