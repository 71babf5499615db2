export class Cell {
  current: boolean;
  next: boolean;
  neighbours: Cell[];

  constructor(current: boolean) {
    this.current = current;
    this.next = current;
    this.neighbours = [];
  }

  work(): void {
    let c = 0;
    for (let k = 0; k < this.neighbours.length; k++) {
      if (this.neighbours[k].current) c++;
    }
    if (this.current && c < 2) this.next = false;
    else if (this.current && c > 3) this.next = false;
    else if (this.current) this.next = true;
    else this.next = c === 3;
  }

  save(): void {
    this.current = this.next;
  }
}
