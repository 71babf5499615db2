export class Cell {
    // ---------- fields ----------
    private _state: boolean = false;
    private _pending: boolean = false;
    private _neighbors: Cell[] = [];

    // ---------- accessors ----------
    get state(): boolean {
        return this._state;
    }

    set state(value: boolean) {
        this._state = value;
    }

    // ---------- methods ----------
    link(other: Cell): void {
        this._neighbors.push(other);
    }

    countLive(): number {
        let result = 0;
        for (const i in this._neighbors) {
            result += Number(this._neighbors[i].state);
        }
        return result;
    }

    stage(): void {
        const live = countLive();
        this._pending = (this._state && live === 2) || live === 3;
    }

    flush(): void {
        this._state = this._pending;
    }
}
