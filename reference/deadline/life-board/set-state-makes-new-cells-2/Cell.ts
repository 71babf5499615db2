export class Cell {
    private nowAlive: boolean;
    private laterAlive: boolean;
    private myNeighbors: Cell[];

    constructor(a: boolean){
        this.nowAlive = a;
        this.laterAlive = a;
        this.myNeighbors = [];
    }
    getAlive(){
        return this.nowAlive;
    }
    switchAlive(){
        if(this.nowAlive === true){
            this.nowAlive = false;
        }else{
            this.nowAlive = true;
        }
    }
    newNeighbor(x: Cell){
        this.myNeighbors.push(x);
    }
    step1(){
        let counter = 0;
        for(let i = 0; i < this.myNeighbors.length; i++){
            if(this.myNeighbors[i].getAlive() === true){
                counter++;
            }
        }
        if(this.nowAlive === true && counter === 2){
            this.laterAlive = true;
        }else if(counter === 3){
            this.laterAlive = true;
        }else{
            this.laterAlive = false;
        }
    }
    step2(){
        this.nowAlive = this.laterAlive;
    }
}
