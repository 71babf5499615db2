import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false; // everyone starts off dead :(
  private fate = false;
  private buddies: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    // flip it!
    this.alive = !this.alive;
  }

  die(): void {
    // rip
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.buddies.push(neighbor);
  }

  plan(): void {
    // first see how many buddies are alive
    let score = 0;
    this.buddies.forEach((buddy) => {
      if (buddy.isAlive()) score++;
    });

    // then the rules from the handout
    this.fate = false;
    if (this.alive && score === 2) this.fate = true;
    if (score === 3) this.fate = true;

    // and go
    this.act();
  }

  act(): void {
    this.alive = this.fate;
  }
}
