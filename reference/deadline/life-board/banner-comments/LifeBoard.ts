/*********************************
 *  LifeBoard.ts
 *  Programming 1, Game of Life
 *********************************/
import { Cell } from './Cell';

export class LifeBoard {

    //---------- fields ----------
    private static cells: Cell[][];

    //---------- constructors ----------
    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(one: number | boolean[][], two = 0) {
        var tall = typeof one == 'number' ? two : one.length;
        var wide = typeof one == 'number' ? one : one[0].length;
        var made: Cell[][] = [];
        for (var r = 0; r < tall; r++) {
            made[r] = [];
            for (var c = 0; c < wide; c++) {
                made[r][c] = new Cell(typeof one == 'number' ? false : one[r][c]);
            }
        }
        for (var r = 0; r < tall; r++) {
            for (var c = 0; c < wide; c++) {
                for (var y = r - 1; y <= r + 1; y++) {
                    for (var x = c - 1; x <= c + 1; x++) {
                        if (y < 0 || x < 0 || y == tall || x == wide) continue;
                        if (y == r && x == c) continue;
                        made[r][c].putBorder(made[y][x]);
                    }
                }
            }
        }
        LifeBoard.cells = made;
    }

    //---------- methods ----------
    nextGeneration(): void {
        var list = LifeBoard.cells.flat();
        for (var k = 0; k < list.length; k++) list[k].runRules();
        for (var k = 0; k < list.length; k++) list[k].finish();
    }

    setState(newState: boolean[][]): void {
        for (var r = 1; r < newState.length; r++) {
            for (var c = 0; c < newState[r].length; c++) {
                LifeBoard.cells[r][c].putLife(newState[r][c]);
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (var r = 0; r < currentState.length; r++) {
            for (var c = 0; c < currentState[r].length; c++) {
                currentState[r][c] = LifeBoard.cells[r][c].hasLife();
            }
        }
    }

    toggleState(r: number, c: number): void {
        var it = LifeBoard.cells[r][c];
        it.putLife(!it.hasLife());
    }
}
