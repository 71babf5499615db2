// board class, lab 6
import { Cell } from './Cell';

let rows = 0;
let cols = 0;

export class LifeBoard {
   private field: Cell[][] = [];

   constructor(w: number, h: number);
   constructor(state: boolean[][]);
   constructor(input: number | boolean[][], h = 0) {
      rows = typeof input == 'number' ? h : input.length;
      cols = typeof input == 'number' ? input : input[0].length;

      for (let a = 0; a < rows; a++) {
         this.field.push([]);
         for (let b = 0; b < cols; b++) this.field[a].push(new Cell());
      }

      // hook them up
      for (let a = 0; a < rows; a++) {
         for (let b = 0; b < cols; b++) {
            for (let c = a - 1; c <= a + 1; c++) {
               if (c < 0 || c == rows) continue;
               for (let d = b - 1; d <= b + 1; d++) {
                  if (d < 0 || d == cols) continue;
                  if (this.field[c][d] != this.field[a][b]) this.field[a][b].touch(this.field[c][d]);
               }
            }
         }
      }

      if (typeof input != 'number') this.setState(input);
   }

   nextGeneration(): void {
      for (let line of this.field) for (let c of line) c.rules();
      for (let line of this.field) for (let c of line) c.finish();
   }

   setState(newState: boolean[][]): void {
      for (let a = 0; a < rows; a++) {
         for (let b = 0; b < cols; b++) this.field[a][b].setLife(newState[a][b]);
      }
   }

   getState(currentState: boolean[][]): void {
      for (let a = 0; a < rows; a++) {
         for (let b = 0; b < cols; b++) currentState[a][b] = this.field[a][b].hasLife();
      }
   }

   toggleState(r: number, c: number): void {
      this.field[r][c].toggle();
   }

   // prints it
   show() {
      for (let line of this.field) console.log(line.map(c => c.hasLife() ? '#' : '.').join(''));
   }
}

// blinker
let test = new LifeBoard([[false, true, false], [false, true, false], [false, true, false]]);
test.nextGeneration();
test.show();
