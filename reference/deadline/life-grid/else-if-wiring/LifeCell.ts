import type { Cell } from './Cell';

export class LifeCell implements Cell {

  private thisGen: boolean = false;
  private nextGen: boolean = false;
  private touching: Cell[] = [];


  isAlive(): boolean {
    return this.thisGen === true;
  }


  toggle(): void {
    this.nextGen = !this.thisGen;
  }


  die(): void {
    this.thisGen = false;
    this.nextGen = false;
  }


  addNeighbor(neighbor: Cell): void {
    this.touching.push(neighbor);
  }


  plan(): void {
    const aliveOnes: Cell[] = [];
    for (const t of this.touching) {
      if (t.isAlive()) { aliveOnes.push(t); }
    }
    const survives = this.thisGen && aliveOnes.length > 1 && aliveOnes.length < 4;
    const born = !this.thisGen && aliveOnes.length === 3;
    this.nextGen = survives || born;
  }


  act(): void {
    this.thisGen = this.nextGen;
  }

}
