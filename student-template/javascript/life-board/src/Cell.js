/**
 * One square of the board. You choose its constructor and its methods.
 *
 * It needs three private fields: its current state, its next state, and an array of its neighbours.
 * A field is private if its name begins with #.
 */
export class Cell {}
