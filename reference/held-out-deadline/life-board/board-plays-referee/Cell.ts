export class Cell
{
    private current: boolean = false;
    private next: boolean = false;
    private neighbours: Array<Cell> = new Array<Cell>();

    getCurrent(): boolean
    {
        return this.current;
    }

    setCurrent(b: boolean): void
    {
        this.current = b;
    }

    setNext(b: boolean): void
    {
        this.next = b;
    }

    getNeighbours(): Array<Cell>
    {
        return this.neighbours;
    }

    addNeighbour(c: Cell): void
    {
        this.neighbours.push(c);
    }

    update(): void
    {
        this.current = this.next;
    }
}
