import { Cell } from './Cell';

export class LifeBoard {
  private town: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    // 1. get a plan of the town
    let plan: boolean[][] = [];
    if (typeof widthOrState === 'number') {
      for (let i = 0; i < h; i++) plan.push(Array(widthOrState).fill(false));
    } else {
      plan = widthOrState;
    }
    // 2. make the cells
    this.town = plan.map((street) => street.map((occupied) => new Cell(occupied)));
    // 3. neighbours
    this.refreshNeighbours();
  }

  private refreshNeighbours(): void {
    for (let s = 0; s < this.town.length; s++) {
      for (let n = 0; n < this.town[s].length; n++) {
        for (const ds of [-1, 0, 1]) {
          for (const dn of [-1, 0, 1]) {
            if (Math.abs(ds) + Math.abs(dn) > 0 && this.town[s + ds] !== undefined) {
              const house = this.town[s + ds][n + dn];
              if (house !== undefined) this.town[s][n].remember(house);
            }
          }
        }
      }
    }
  }

  nextGeneration(): void {
    // 1. decide
    this.town.forEach((street) => street.forEach((house) => house.census()));
    // 2. change
    this.town.forEach((street) => street.forEach((house) => house.moveIn()));
    // 3. let the cells see the new values
    this.refreshNeighbours();
  }

  setState(newState: boolean[][]): void {
    this.town.forEach((street, s) => street.forEach((house, n) => house.setOccupied(newState[s][n])));
  }

  getState(currentState: boolean[][]): void {
    this.town.forEach((street, s) => street.forEach((house, n) => (currentState[s][n] = house.isOccupied())));
  }

  toggleState(r: number, c: number): void {
  }
}
