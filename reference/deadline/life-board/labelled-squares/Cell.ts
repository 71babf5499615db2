export class Cell {
  private state: boolean = false
  private next: boolean = false
  private friends: Cell[] = []
  private label: string

  constructor(label: string) {
    this.label = label
  }

  get(): boolean {
    return this.state
  }

  set(value: boolean) {
    this.state = value
  }

  flip() {
    this.state = this.state ? true : false
  }

  setFriends(list: Cell[]) {
    this.friends = list
  }

  think() {
    let living = 0
    this.friends.forEach(f => {
      if (f.get()) living += 1
    })
    if (living === 3) this.next = true
    else if (living === 2) this.next = this.state
    else this.next = false
  }

  go() {
    this.state = this.next
  }

  toString() {
    return this.label + (this.state ? " alive" : " dead")
  }
}
