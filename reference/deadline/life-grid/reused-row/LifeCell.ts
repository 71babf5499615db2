import type { Cell } from './Cell';

export class LifeCell implements Cell {

  private isOn: boolean = false;
  private turnOn: boolean = false;
  private others: Cell[] = [];


  isAlive(): boolean {
    return (this.isOn);
  }

  toggle(): void {
    this.isOn = (!this.isOn);
  }

  die(): void {
    this.isOn == false;
  }

  addNeighbor(neighbor: Cell): void {
    this.others.push(neighbor);
  }

  plan(): void {
    let on = 0;
    for (const o of this.others) {
      if (o.isAlive() === true) { on++; }
    }

    if (this.isOn && on < 2) { this.turnOn = false; }
    else if (this.isOn && on > 3) { this.turnOn = false; }
    else if (!this.isOn && on === 3) { this.turnOn = true; }
    else { this.turnOn = this.isOn; }
  }

  act(): void {
    this.isOn = this.turnOn;
  }

}
