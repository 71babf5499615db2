export class Cell {
    private isOn = false;
    private isOnNext = false;
    private nearby: Cell[] = [];

    addNearby(cell: Cell | undefined) {
        if (cell) {
            this.nearby.push(cell);
        }
    }

    on() {
        return this.isOn;
    }

    turn(onOrOff: boolean) {
        this.isOn = onOrOff;
    }

    applyRules() {
        const howMany = this.nearby.filter((x) => x.on()).length;
        if (this.isOn) {
            this.isOnNext = howMany > 1 && howMany < 4;
        } else {
            // needs three parents
            this.isOnNext = howMany >= 3;
        }
    }

    finish() {
        this.isOn = this.isOnNext;
    }
}
