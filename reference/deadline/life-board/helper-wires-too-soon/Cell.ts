/**
 * One square of the board. You choose its constructor and its methods.
 */
export class Cell {
    private isOn: boolean = false;
    private next: boolean = false;
    private neighbourList: Cell[] = [];

    getCurrent(): boolean {
        if (this.isOn == true) {
            return true;
        }
        else {
            return false;
        }
    }

    assign(value: boolean): void {
        this.isOn = value;
    }

    addNeighbour(other: Cell): void {
        this.neighbourList.push(other);
    }

    computeNext(): void {
        let sum = 0;
        this.neighbourList.forEach((nb) => {
            if (nb.getCurrent()) {
                sum++;
            }
        });

        switch (sum) {
            case 2:
            this.next = this.isOn;
            break;
            case 3:
            this.next = true;
            break;
            default:
            this.next = false;
        }
    }

    update(): void {
        this.isOn = this.next;
    }
}
