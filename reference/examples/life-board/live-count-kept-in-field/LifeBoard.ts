import { Cell } from './Cell';

// The real cells sit inside a frame of cells that stay dead.
export class LifeBoard {
  private world: Cell[][] = [];
  private across: number;
  private down: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const given = typeof widthOrState === 'number' ? null : widthOrState;
    this.across = given ? given[0].length : (widthOrState as number);
    this.down = given ? given.length : h;
    this.populate();
    this.makeFriends();
    if (given) {
      this.setState(given);
    }
  }

  private populate(): void {
    const world: Cell[][] = [];
    for (let row = 0; row < this.down + 2; row++) {
      world.push([]);
      for (let col = 0; col < this.across + 2; col++) {
        world[row].push(new Cell());
      }
    }
    this.world = world;
  }

  private makeFriends(): void {
    for (let row = 1; row <= this.down; row++) {
      const above = this.world[row - 1];
      const here = this.world[row];
      const below = this.world[row + 1];
      for (let col = 1; col <= this.across; col++) {
        here[col].befriend(above[col - 1], above[col], above[col + 1]);
        here[col].befriend(here[col - 1], here[col + 1]);
        here[col].befriend(below[col - 1], below[col], below[col + 1]);
      }
    }
  }

  nextGeneration(): void {
    for (let row = 1; row <= this.down; row++) {
      for (let col = 1; col <= this.across; col++) {
        this.world[row][col].lookAround();
      }
    }
    for (let row = 1; row <= this.down; row++) {
      for (let col = 1; col <= this.across; col++) {
        this.world[row][col].moveOn();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let row = 0; row < this.down; row++) {
      for (let col = 0; col < this.across; col++) {
        this.world[row + 1][col + 1].change(newState[row][col]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let row = 0; row < this.down; row++) {
      for (let col = 0; col < this.across; col++) {
        currentState[row][col] = this.world[row + 1][col + 1].status();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const target = this.world[r + 1][c + 1];
    target.change(!target.status());
  }
}
