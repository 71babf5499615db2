export class Cell {

    private value: boolean;
    private nextValue: boolean = false;
    private neighborList: Array<Cell> = new Array<Cell>();

    public constructor(value: boolean) {
        this.value = value;
    }

    public add(c: Cell): void {
        this.neighborList.push(c);
    }

    public getValue(): boolean {
        return (this.value);
    }

    public setValue(value: boolean): void {
        this.value = value;
    }

    public determine(): void {
        let counter: number = 0;
        for (const c of this.neighborList) {
            if (c.getValue() == true) {
                counter++;
            }
        } // end for
        this.nextValue = (counter == 3 || (counter == 2 && this.value));
    } // end determine

    public update(): void {
        if (this.nextValue = true) {
            this.value = true;
        } else {
            this.value = false;
        }
    } // end update

} // end class
