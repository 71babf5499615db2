/** One square of the Game of Life. A new `LifeCell` is dead and has no neighbours. */
export class LifeCell {
  // Your private fields go here. A field is private if its name begins with #.

  /** Says whether the cell is alive now: true or false. */
  isAlive() {
    throw new Error('Not implemented');
  }

  /** Makes a live cell dead, and a dead cell alive. */
  toggle() {
    throw new Error('Not implemented');
  }

  /** Makes the cell dead, whatever it was. */
  die() {
    throw new Error('Not implemented');
  }

  /** Tells the cell of one more neighbour, which may be any object that has these six methods. */
  addNeighbor(neighbor) {
    throw new Error('Not implemented');
  }

  /** Decides the next state, and changes nothing that can be seen. */
  plan() {
    throw new Error('Not implemented');
  }

  /** Takes the state that `plan` decided on. */
  act() {
    throw new Error('Not implemented');
  }
}
