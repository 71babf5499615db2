export class Cell {
    private _touching: Cell[] = []
    private _now: boolean
    private _willLive: boolean

    constructor(start: boolean = false) {
        this._now = start
        this._willLive = start
    }

    attach(toAdd: Cell): void {
        const end = this._touching.length
        this._touching[end] = toAdd
    }

    // getter
    getAlive() {
        return this._now
    }

    assign(value: boolean): void {
        this._now = value
    }

    think(): void {
        let howMany = 0
        let index = 0
        while (index < this._touching.length) {
            if (this._touching[index].getAlive()) {
                howMany++
                index++
            }
        }

        if (this._now) {
            if (howMany == 2 || howMany == 3) {
                this._willLive = true
            }
            else {
                this._willLive = false
            }
        }
        else {
            if (howMany == 3) {
                this._willLive = true
            }
            else {
                this._willLive = false
            }
        }
    }

    // only call after everyone has done think
    update() {
        this._now = this._willLive
    }
}
