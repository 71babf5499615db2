import { Cell } from './Cell';

export class LifeBoard {
  private static garden: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const tall = typeof widthOrState === 'number' ? h : widthOrState.length;
    const wide = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    const beds: Cell[][] = [];
    for (let r = 0; r < tall; r++) {
      beds.push([]);
      for (let c = 0; c < wide; c++) beds[r].push(new Cell());
    }
    for (let r = 0; r < tall; r++) {
      for (let c = 0; c < wide; c++) {
        for (let y = r - 1; y <= r + 1; y++) {
          for (let x = c - 1; x <= c + 1; x++) {
            if (y >= 0 && y < tall && x >= 0 && x < wide) beds[r][c].sayHello(beds[y][x]);
          }
        }
      }
    }
    LifeBoard.garden = beds;
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  nextGeneration(): void {
    const plants = LifeBoard.garden.flat();
    plants.forEach((p) => p.worry());
    plants.forEach((p) => p.grow());
  }

  setState(newState: boolean[][]): void {
    LifeBoard.garden.forEach((bed, r) => {
      bed.forEach((p, c) => p.makeMe(newState[r][c]));
    });
  }

  getState(currentState: boolean[][]): void {
    LifeBoard.garden.forEach((bed, r) => {
      bed.forEach((p, c) => (currentState[r][c] = p.amIAlive()));
    });
  }

  toggleState(r: number, c: number): void {
    const p = LifeBoard.garden[r][c];
    p.makeMe(!p.amIAlive());
  }
}

// testing, remove before handing in
const picture = [
  [false, true, false],
  [false, true, false],
  [false, true, false],
];
const test = new LifeBoard(picture);
test.nextGeneration();
test.getState(picture);
for (const line of picture) {
  process.stdout.write(line.map((v) => (v ? 'O' : '-')).join('') + '\n');
}
