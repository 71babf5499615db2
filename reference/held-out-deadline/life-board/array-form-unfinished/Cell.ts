export class Cell {
  private isOn = false;
  private willBeOn = false;
  private contacts: Cell[] = [];

  on(): boolean {
    return this.isOn;
  }

  force(on: boolean): void {
    this.isOn = on;
  }

  toggle(): void {
    this.willBeOn = !this.isOn;
  }

  befriend(other: Cell): void {
    this.contacts.push(other);
    other.contacts.push(this);
  }

  readContacts(): void {
    const onCount = this.contacts.filter(function (contact) {
      return contact.on();
    }).length;
    this.willBeOn = this.isOn ? [2, 3].indexOf(onCount) !== -1 : onCount === 3;
  }

  refresh(): void {
    this.isOn = this.willBeOn;
  }
}
