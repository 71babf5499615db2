export class Cell {
    private on = false
    private onNext = false
    private around: Cell[] = []

    value() { return this.on }
    put(v: boolean) { this.on = v }
    flip() { this.on = !this.on }
    link(other: Cell) { this.around.push(other) }

    think() {
        let total = 0
        for (let k = 0; k < this.around.length; k++) {
            if (this.around[k].on) total += 1
        }
        if (total == 3) this.onNext = true
        else if (total == 2) this.onNext = this.on
        else this.onNext = false
    }

    move() { this.on = this.onNext }
}
