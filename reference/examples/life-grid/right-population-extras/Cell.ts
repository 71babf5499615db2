export interface Cell {
  isAlive(): boolean;
  toggle(): void;
  die(): void;
  addNeighbor(neighbor: Cell): void;
  plan(): void;
  act(): void;
  getAge(): number; // added for my graph
}
