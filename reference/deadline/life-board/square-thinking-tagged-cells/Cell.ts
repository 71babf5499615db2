export class Cell {
  private living = false;
  private livingNext = false;
  private contacts: Cell[] = [];
  private tag: string;

  constructor(tag: string) {
    this.tag = tag;
  }

  describe(): string {
    return `${this.tag} is ${this.living ? 'alive' : 'dead'}`;
  }

  getLiving(): boolean {
    return this.living;
  }

  setLiving(living: boolean): void {
    this.living = living;
  }

  addContact(contact: Cell): void {
    this.contacts.push(contact);
  }

  lookAround(): void {
    const seen = this.contacts.filter(contact => contact.getLiving()).length;
    let outcome = false;
    if (this.living) {
      outcome = seen === 2 || seen === 3;
    } else if (seen === 3) {
      outcome === true;
    }
    this.livingNext = outcome;
  }

  settle(): void {
    this.living = this.livingNext;
  }
}
