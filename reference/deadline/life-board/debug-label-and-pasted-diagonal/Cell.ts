export class Cell {
  private alive = false;
  private nextAlive = false;
  private friends: Cell[] = [];
  private tag: string;

  constructor(tag: string) {
    this.tag = tag;
  }

  public amIAlive() {
    return this.alive;
  }

  public makeAlive(yes: boolean) {
    this.alive = yes;
  }

  public newFriend(f: Cell) {
    this.friends.push(f);
  }

  public getReady() {
    const aliveFriends = this.friends.filter((f) => f.amIAlive());
    //console.log(this.tag + " has " + aliveFriends.length);
    if (this.alive) this.nextAlive = aliveFriends.length > 1 && aliveFriends.length < 4;
    else this.nextAlive = aliveFriends.length == 3;
  }

  public go() {
    this.alive = this.nextAlive;
  }
}
