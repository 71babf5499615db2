export class Cell {

  private current_state: boolean;
  private next_state: boolean;
  private neighbour_cells: Cell[];

  constructor(start_state: boolean) {
    this.current_state = start_state;
    this.next_state = start_state;
    this.neighbour_cells = [];
  }

  is_alive(): boolean {
    return this.current_state;
  }

  set_alive(value: boolean) {
    this.current_state = value;
  }

  add_neighbour(cell: Cell) {
    this.neighbour_cells.push(cell);
  }

  work_out_next() {
    let num_alive = 0;
    for (let cell of this.neighbour_cells) {
      if (cell.is_alive()) {
        num_alive += 1;
      }
    }
    if (num_alive < 2 || num_alive > 3) {
      this.next_state = false;
    } else if (num_alive == 3) {
      this.next_state = true;
    } else {
      this.next_state = this.current_state;
    }
  }

  take_next() {
    this.current_state = this.next_state;
  }

}
