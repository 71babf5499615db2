/** One square of the board. */
export class Cell {
  private currentValue: boolean;
  private later: boolean;
  private friends: Cell[];

  constructor(start: boolean){
    this.currentValue = start;
    this.later = false;
    this.friends = [];
  }

  /** Works out the next state. */
  decide(){
    let live = 0;
    let k = 0;
    while(k < this.friends.length){
      if(this.friends[k].currentValue){
        live++;
      }
      k++;
    }
    if(this.currentValue){
      this.later = live >= 2 && live <= 3;
    } else {
      this.later = live == 3;
    }
  }

  /** Moves to the next state. */
  commit(){
    this.currentValue = this.later;
  }

  /** Says whether the cell is alive. */
  isOn(): boolean {
    return this.currentValue;
  }

  toggle(){
    this.currentValue = !this.currentValue;
  }

  /** Remembers one neighbour. */
  connect(other: Cell){
    this.friends.push(other);
  }

  /** Makes the cell alive or dead. */
  setCurrent(value: boolean){
    this.currentValue = value;
  }

  toString(): string {
    return this.currentValue ? 'O' : '.';
  }
}
