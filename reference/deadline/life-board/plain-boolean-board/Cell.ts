/**
 * One square of the board. You choose its constructor and its methods.
 *
 * It needs three private fields: its current state, its next state, and an array of its neighbours.
 */
export class Cell {
  private current: boolean = false;
  private next: boolean = false;
  private neighbours: Cell[] = [];
}
