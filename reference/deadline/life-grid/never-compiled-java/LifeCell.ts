import type { Cell } from './Cell';

/*
 * LifeCell.java -> ts
 * Homework 4
 */
export class LifeCell implements Cell
{
  private static readonly MIN_NEIGHBORS: number = 2;
  private static readonly MAX_NEIGHBORS: number = 3;

  private isLiving: boolean = false;
  private shouldLive: boolean = false;
  private neighborList: Cell[] = [];

  public isAlive(): boolean
  {
    return this.isLiving;
  }

  public toggle(): void
  {
    this.isLiving = !this.isLiving;
  }

  public die(): void
  {
    this.isLiving = false;
  }

  public addNeighbor(neighbor: Cell): void
  {
    this.neighborList.push(neighbor);
  }

  private getLiveCount(): number
  {
    let result = 0;
    for (let i = 0; i < this.neighborList.size(); i++)
    {
      if (this.neighborList[i].isAlive())
        result++;
    }
    return result;
  }

  public plan(): void
  {
    let liveCount = this.getLiveCount();
    if (this.isLiving)
      this.shouldLive = liveCount >= LifeCell.MIN_NEIGHBORS || liveCount <= LifeCell.MAX_NEIGHBORS;
    else
      this.shouldLive = liveCount == 3;
  }

  public act(): void
  {
    this.isLiving = this.shouldLive;
  }
}
