export class Cell {
    private alive = false;
    private aliveNext = false;
    private touching: Cell[] = [];

    revive(): void { this.alive = true; }
    kill(): void { this.alive = false; }
    isAlive(): boolean { return this.alive; }
    touch(c: Cell): void { this.touching.push(c); }

    workOutNext(): void {
        let liveCount = 0;
        for (const t of this.touching) {
            if (t.isAlive()) {
                liveCount++;
            }
        }
        if (liveCount < 2 || liveCount > 3) {
            this.aliveNext = false;
        } else {
            this.aliveNext = this.alive || liveCount === 3;
        }
    }

    moveOn(): void { this.alive = this.aliveNext; }
}
