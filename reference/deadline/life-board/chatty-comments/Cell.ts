// This is my Cell class!
export class Cell {
  private living: boolean = false; // is it alive right now
  private livingNext: boolean = false; // is it alive next time
  private friends: Cell[] = []; // the cells next to it

  // adds a friend
  addFriend(friend: Cell) {
    this.friends.push(friend);
  }

  isLiving() {
    return this.living;
  }

  setLiving(b: boolean) {
    this.living = b;
  }

  // alive goes to dead and dead goes to alive
  flip() {
    if (this.living == true) {
      this.living = false;
    }
    if (this.living == false) {
      this.living = true;
    }
  }

  // the rules from the handout
  decide() {
    let howMany = 0;
    for (let i = 0; i < this.friends.length; i++) {
      if (this.friends[i].isLiving() == true) {
        howMany = howMany + 1;
      }
    }
    if (this.living == true && howMany < 2) {
      this.livingNext = false; // lonely :(
    } else if (this.living == true && howMany > 3) {
      this.livingNext = false; // too crowded
    } else if (this.living == false && howMany == 3) {
      this.livingNext = true; // baby cell
    } else {
      this.livingNext = this.living;
    }
  }

  change() {
    this.living = this.livingNext;
  }
}
