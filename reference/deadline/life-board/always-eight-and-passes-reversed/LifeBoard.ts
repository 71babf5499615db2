// Assignment 3, part 2
// tried it with the blinker
import { Cell } from "./Cell.js";

export class LifeBoard {
  private squares: Cell[][] = [];
  private h = 0;
  private w = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const blank = typeof widthOrState === "number";
    this.w = blank ? widthOrState : widthOrState[0].length;
    this.h = blank ? h : widthOrState.length;
    this.makeCells();
    this.linkCells();
    if (!blank) {
      for (let y = 0; y < this.h; y++) {
        for (let x = 0; x < this.w; x++) {
          this.squares[y][x].assign(widthOrState[y][x]);
        }
      }
    }
  }

  private makeCells(): void {
    this.squares = new Array(this.h);
    for (let y = 0; y < this.h; y++) {
      this.squares[y] = new Array(this.w);
      for (let x = 0; x < this.w; x++) {
        this.squares[y][x] = new Cell(false);
      }
    }
  }

  private linkCells(): void {
    for (let y = 0; y < this.h; y++) {
      for (let x = 0; x < this.w; x++) {
        const near: Cell[] = [];
        const hasLeft = x > 0;
        const hasRight = x < this.w - 1;
        if (y > 0) {
          const above = this.squares[y - 1];
          near.push(above[x]);
          if (hasLeft) near.push(above[x - 1]);
          if (hasRight) near.push(above[x + 1]);
        }
        if (hasLeft) near.push(this.squares[y][x - 1]);
        if (hasRight) near.push(this.squares[y][x + 1]);
        if (y < this.h - 1) {
          const below = this.squares[y + 1];
          near.push(below[x]);
          if (hasLeft) near.push(below[x - 1]);
          if (hasRight) near.push(below[x + 1]);
        }
        for (const item of near) {
          this.squares[y][x].addNeighbour(item);
        }
      }
    }
  }

  private firstPass() {
    for (let y = 0; y < this.h; y++) {
      for (let x = 0; x < this.w; x++) {
        this.squares[y][x].planNext();
      }
    }
  }

  private secondPass() {
    for (let y = 0; y < this.h; y++) {
      for (let x = 0; x < this.w; x++) {
        this.squares[y][x].advance();
      }
    }
  }

  public nextGeneration(): void {
    this.secondPass();
    this.firstPass();
  }

  public toggleState(r: number, c: number): void {
    const picked = this.squares[r][c];
    let was = picked.isAlive();
    picked.assign(!was);
  }

  public setState(newState: boolean[][]): void {
    // TODO same loop as the constructor
  }

  public getState(currentState: boolean[][]): void {
    for (let y = 0; y < this.h; y++) {
      for (let x = 0; x < this.w; x++) {
        currentState[y][x] = this.squares[y][x].isAlive();
      }
    }
  }
}
