export class Cell {
  private active = false;
  private activeNext = false;
  private group: Cell[] = [];

  isActive(): boolean {
      return this.active;
  }

  setActive(active: boolean): void {
    this.active = active;
  }

  addToGroup(member: Cell): void {
      this.group.push(member);
  }

  vote(): void {
    // step 1 count
    let votes = 0;
    for (const member of this.group) {
        votes += member.isActive() ? 1 : 0;
    }
    // step 2 rules
    if (votes < 2 || votes > 3) {
      this.activeNext = false;
    }
    else if (votes === 3) {
        this.activeNext = true;
    }
    else {
      this.activeNext = this.active;
    }
  }

  accept(): void {
    this.active = this.activeNext;
  }
}
