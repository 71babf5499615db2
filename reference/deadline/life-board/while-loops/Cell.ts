export class Cell {
    private stateNow: boolean = false
    private stateAfter: boolean = false
    private neighbourArray: Cell[] = []
    private serial: number

    constructor(serial: number) {
        this.serial = serial
    }

    offerNeighbour(candidate: Cell): void {
        // a cell is not its own neighbour
        if (candidate.serial !== this.serial) {
            this.neighbourArray.push(candidate)
        }
    }

    checkAlive(): boolean {
        return this.stateNow
    }

    changeTo(state: boolean): void {
        this.stateNow = state
    }

    firstHalf(): void {
        let counter = 0
        let index = 0
        while (index < this.neighbourArray.length) {
            if (this.neighbourArray[index].checkAlive()) {
                counter += 1
            }
            index += 1
        }
        this.stateAfter = counter === 3
        if (this.stateNow && counter === 2) {
            this.stateAfter = true
        }
    }

    secondHalf(): void {
        this.stateNow = this.stateAfter
    }
}
