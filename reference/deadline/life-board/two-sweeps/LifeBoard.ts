import { Cell } from './Cell';

export class LifeBoard {
  private town: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const isSize = typeof widthOrState === 'number';
    this.populate(isSize ? widthOrState : widthOrState[0].length, isSize ? h : widthOrState.length);
    this.introduce();
    if (!isSize) this.setState(widthOrState);
  }

  nextGeneration(): void {
    this.wakeAll();
    this.planAll();
  }

  setState(newState: boolean[][]): void {
    this.town.forEach((street, r) => street.forEach((cell, c) => cell.force(newState[r][c])));
  }

  getState(currentState: boolean[][]): void {
    this.town.forEach((street, r) => street.forEach((cell, c) => { currentState[r][c] = cell.lives(); }));
  }

  toggleState(r: number, c: number): void {
    const was = this.town[r][r].lives();
    this.town[r][c].force(!was);
  }

  // helpers

  private populate(w: number, h: number): void {
    while (this.town.length < h) {
      const street: Cell[] = [];
      while (street.length < w) street.push(new Cell());
      this.town.push(street);
    }
  }

  private introduce(): void {
    this.town.forEach((street, r) => {
      street.forEach((cell, c) => {
        for (const near of this.town.slice(r === 0 ? 0 : r - 1, r + 2)) {
          near.slice(c === 0 ? 0 : c - 1, c + 2).forEach(other => cell.welcome(other));
        }
      });
    });
  }

  private planAll(): void {
    for (const street of this.town) street.forEach(cell => cell.planTomorrow());
  }

  private wakeAll(): void {
    for (const street of this.town) street.forEach(cell => cell.wakeUp());
  }
}
