import { Cell } from './Cell';

export class LifeBoard {
    private myBoard: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if(typeof widthOrState === 'number'){
            for(let i = 0; i < h; i++){
                let temp: Cell[] = [];
                for(let j = 0; j < widthOrState; j++){
                    temp.push(new Cell(false));
                }
                this.myBoard.push(temp);
            }
            for(let i = 0; i < h; i++){
                for(let j = 0; j < widthOrState; j++){
                    for(let k = i-1; k <= i+1; k++){
                        for(let l = j-1; l <= j+1; l++){
                            if(k >= 0 && l >= 0 && k < h && l < widthOrState && !(k === i && l === j)){
                                this.myBoard[i][j].newNeighbor(this.myBoard[k][l]);
                            }
                        }
                    }
                }
            }
        }else{
            let rows = widthOrState.length;
            let cols = widthOrState[0].length;
            for(let i = 0; i < rows; i++){
                let temp: Cell[] = [];
                for(let j = 0; j < cols; j++){
                    temp.push(new Cell(widthOrState[i][j]));
                }
                this.myBoard.push(temp);
            }
            for(let i = 0; i < rows; i++){
                for(let j = 0; j < cols; j++){
                    for(let k = i-1; k <= i+1; k++){
                        for(let l = j-1; l <= j+1; l++){
                            if(k >= 0 && l >= 0 && k < rows && l < cols && !(k === i && l === j)){
                                this.myBoard[i][j].newNeighbor(this.myBoard[k][l]);
                            }
                        }
                    }
                }
            }
        }
    }

    nextGeneration(): void {
        for(let i = 0; i < this.myBoard.length; i++){
            for(let j = 0; j < this.myBoard[i].length; j++){
                this.myBoard[i][j].step1();
            }
        }
        for(let i = 0; i < this.myBoard.length; i++){
            for(let j = 0; j < this.myBoard[i].length; j++){
                this.myBoard[i][j].step2();
            }
        }
    }

    setState(newState: boolean[][]): void {
        for(let i = 0; i < this.myBoard.length; i++){
            for(let j = 0; j < this.myBoard[i].length; j++){
                this.myBoard[i][j] = new Cell(newState[i][j]);
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for(let i = 0; i < this.myBoard.length; i++){
            for(let j = 0; j < this.myBoard[i].length; j++){
                currentState[i][j] = this.myBoard[i][j].getAlive();
            }
        }
    }

    toggleState(r: number, c: number): void {
        this.myBoard[r][c].switchAlive();
    }
}
