export class Cell {
    private status: boolean = false;
    private futureStatus: boolean = false;
    private list: Cell[] = [];

    getStatus(): boolean {
        return this.status;
    }
    setStatus(s: boolean): void {
        this.status = s;
    }
    setFuture(s: boolean): void {
        this.futureStatus = s;
    }
    useFuture(): void {
        this.status = this.futureStatus;
    }
    getList(): Cell[] {
        return this.list;
    }
    addToList(c: Cell): void {
        this.list.push(c);
    }
}
