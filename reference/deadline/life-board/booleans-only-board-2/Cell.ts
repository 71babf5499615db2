export class Cell {
  private current = false;
  private next = false;
  private neighbours: Cell[] = [];
  // didnt end up needing this
}
