export class Cell {
    private is_on: boolean = false
    private will_be_on: boolean = false
    private friends: Cell[] = []
    private x: number
    private y: number

    constructor(x: number, y: number) {
        this.x = x
        this.y = y
    }

    get_value() {
        return this.is_on
    }

    set_value(v: boolean) {
        this.is_on = v
    }

    add_friend(f: Cell) {
        this.friends.push(f)
    }

    work_out_next() {
        let total = this.friends.filter(f => f.get_value()).length
        this.will_be_on = total == 3 || (this.is_on && total == 2)
    }

    go_next() {
        this.is_on = this.will_be_on
    }
}
