export interface Cell {
  isAlive(): boolean;
  toggle(): void;
  kill(): void;
  addNeighbor(neighbor: Cell): void;
  plan(): void;
  act(): void;
}
