import { Cell } from './Cell';

export class LifeBoard
{
  private columns : Cell[][] = []; // columns[x][y]
  private sizeX : number;
  private sizeY : number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0)
  {
    if (typeof widthOrState === 'number')
    {
      this.sizeX = widthOrState;
      this.sizeY = h;
    }
    else
    {
      this.sizeX = widthOrState[0].length;
      this.sizeY = widthOrState.length;
    }

    for (var x = 0; x < this.sizeX; x++)
    {
      this.columns[x] = [];
      for (var y = 0; y < this.sizeY; y++)
      {
        this.columns[x][y] = new Cell();
        if (typeof widthOrState !== 'number') this.columns[x][y].turn(widthOrState[y][x]);
      }
    }

    var dx = [0, 1, 1, 1, 0, -1, -1, -1];
    var dy = [-1, -1, 0, 1, 1, 1, 0, -1];
    for (var x = 0; x < this.sizeX; x++)
    {
      for (var y = 0; y < this.sizeY; y++)
      {
        for (var d = 0; d < 8; d++)
        {
          var other = this.columns[x + dx[d]]?.[y + dy[d]];
          if (other) this.columns[x][y].connect(other);
        }
      }
    }
  }

  nextGeneration(): void
  {
    for (var x = 0; x < this.sizeX; x++)
      for (var y = 0; y < this.sizeY; y++)
        this.columns[x][y].calcualte();

    for (var x = 0; x < this.sizeX; x++)
      for (var y = 0; y < this.sizeY; y++)
        this.columns[x][y].finish();
  }

  setState(newState: boolean[][]): void
  {
    throw new Error('Not implemented');
  }

  getState(currentState: boolean[][]): void
  {
    for (var x = 0; x < this.sizeX; x++)
      for (var y = 0; y < this.sizeY; y++)
        currentState[y][x] = this.columns[x][y].isOn();
  }

  toggleState(r: number, c: number): void
  {
    var picked = this.columns[r][c];
    picked.turn(!picked.isOn());
  }
}
