import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private condition: string = "dead";
  private fate: string = "dead";
  private nextDoor: Cell[] = [];

  // tells you if its alive
  isAlive(): boolean {
    return this.condition == "alive";
  }

  // switches it
  toggle(): void {
    if (this.condition == "dead") {
      this.condition = "alive";
    } else {
      this.condition = "dead";
    }
  }

  // kills it
  die(): void {
    this.condition = "dead";
  }

  // adds a neighbor
  addNeighbor(neighbor: Cell): void {
    this.nextDoor.push(neighbor);
  }

  // plans
  plan(): void {
    let aliveOnes = [];
    for (let cell of this.nextDoor) {
      if (cell.isAlive()) {
        aliveOnes.push(cell);
      }
    }
    if (this.condition == "alive") {
      if (aliveOnes.length == 2 || aliveOnes.length == 3) {
        this.fate = "alive";
      } else {
        this.fate = "dead";
      }
    } else {
      if (aliveOnes.length == 3) {
        this.fate = "Alive";
      } else {
        this.fate = "dead";
      }
    }
  }

  // acts
  act(): void {
    this.condition = this.fate;
  }
}
