export class Cell {
  private is_alive: boolean;
  private next_alive: boolean = false;
  private neighbor_list: Cell[] = [];

  constructor(is_alive: boolean) {
    this.is_alive = is_alive;
  }

  get_alive(): boolean {
    return this.is_alive;
  }

  set_alive(val: boolean): void {
    this.is_alive = val;
  }

  append_neighbor(cell: Cell): void {
    this.neighbor_list.push(cell);
  }

  calc_next(): void {
    let total = 0;
    let i = 0;
    while (i < this.neighbor_list.length) {
      if (this.neighbor_list[i].get_alive()) {
        total += 1;
      }
      i += 1;
    }
    if (this.is_alive) {
      this.next_alive = [2, 3].includes(total);
    } else {
      this.next_alive = total == 3;
    }
  }

  do_next(): void {
    this.is_alive = this.next_alive;
  }
}
