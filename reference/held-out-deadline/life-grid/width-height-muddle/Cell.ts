// Provided. Grading always uses the original of this file, so there is no use in changing it.

/** One square of the Game of Life. */
export interface Cell {
  /** Says whether the cell is alive now. */
  isAlive(): boolean;

  /** Makes a live cell dead, and a dead cell alive. */
  toggle(): void;

  /** Makes the cell dead, whatever it was. */
  die(): void;

  /** Tells the cell of one more neighbour, which may be any kind of `Cell`. */
  addNeighbor(neighbor: Cell): void;

  /** Decides the next state, and changes nothing that can be seen. */
  plan(): void;

  /** Takes the state that `plan` decided on. */
  act(): void;
}
