import { Cell } from './Cell';

export default class LifeBoard {
  private rows: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(props: number | boolean[][], h = 0) {
    const height = typeof props === 'number' ? h : props.length;
    const width = typeof props === 'number' ? props : props[0].length;

    for (let y = 0; y < height; y++) {
      this.rows[y] = [];
      for (let x = 0; x < width; x++) {
        this.rows[y][x] = new Cell();
        this.addLinks(y, x);
      }
    }

    if (typeof props !== 'number') this.setState(props);
  }

  private addLinks(y: number, x: number) {
    [-1, 0, 1].forEach(dy => {
      [-1, 0, 1].forEach(dx => {
        if (dy || dx) this.rows[y][x].addLink(this.rows[y + dy]?.[x + dx]);
      });
    });
  }

  nextGeneration(): void {
    this.rows.map(row => row.map(item => item.handleTick()));
    this.rows.map(row => row.map(item => item.render()));
  }

  setState(newState: boolean[][]): void {
    this.rows.map((row, y) => row.map((item, x) => item.setActive(newState[y][x])));
  }

  getState(currentState: boolean[][]): void {
    this.rows.map((row, y) => row.map((item, x) => (currentState[y][x] = item.isActive())));
  }

  toggleState(r: number, c: number): void {
    const item = this.rows[r][c];
    item.setActive(!item.isActive());
  }
}
