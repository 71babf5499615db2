import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private colour: 'black' | 'white' = 'white'; // black = alive
  private nextColour: 'black' | 'white' = 'white';
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.colour == 'black';
  }

  toggle(): void {
    if (this.colour == 'black') this.colour = 'white';
    else this.colour = 'black';
  }

  die(): void {
    this.colour = 'white';
  }

  addNeighbour(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  plan(): void {
    let tally = 0;
    this.neighbours.forEach(neighbour => {
      if (neighbour.isAlive()) tally = tally + 1;
    });

    // two to stay, three to be born
    if (this.isAlive() && tally == 2) this.nextColour = 'black';
    else if (!this.isAlive() && tally == 3) this.nextColour = 'black';
    else this.nextColour = 'white';
  }

  act(): void {
    this.colour = this.nextColour;
  }
}
