export class Cell
{
    private isLiving: boolean = false;
    private nextLiving: boolean = false;
    private neighborList: Cell[] = [];
    private row: number;
    private col: number;

    public constructor(row: number, col: number)
    {
        this.row = row;
        this.col = col;
    }

    public getLiving(): boolean
    {
        return this.isLiving;
    }

    public setLiving(b: boolean): void
    {
        this.isLiving = b;
    }

    public addNeighbor(n: Cell): void
    {
        this.neighborList.push(n);
    }

    public calculate(): void
    {
        let count: number = 0;
        for (let i = 0; i < this.neighborList.length; i++)
        {
            if (this.neighborList[i].getLiving() == true)
                count++;
        }
        if (this.isLiving)
            this.nextLiving = (count == 2 || count == 3);
        else
            this.nextLiving = (count == 3);
    }

    public update(): void
    {
        this.isLiving = this.nextLiving;
    }
}
