const ALIVE: boolean = true;
const DEAD: boolean = false;

export class Cell {
  private phase = DEAD;
  private nextPhase = DEAD;
  private contacts: Cell[] = [];

  getPhase(): boolean {
    return this.phase;
  }

  setPhase(phase: boolean): void {
    this.phase = phase;
  }

  togglePhase(): void {
    if (this.phase === DEAD) {
      this.phase = ALIVE;
    }
    if (this.phase === ALIVE) {
      this.phase = DEAD;
    }
  }

  addContact(contact: Cell): void {
    this.contacts.push(contact);
  }

  choose(): void {
    const number = this.contacts.filter((contact) => contact.getPhase() === ALIVE).length;
    if (this.phase === ALIVE) {
      this.nextPhase = number === 2 || number === 3 ? ALIVE : DEAD;
    } else {
      this.nextPhase = number === 3 ? ALIVE : DEAD;
    }
  }

  enter(): void {
    this.phase = this.nextPhase;
  }
}
