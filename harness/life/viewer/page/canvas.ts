import { contains, type Position, positionOf, type Size } from '../../../../spec/life/board';
import { CELL, type Setup } from '../protocol';

export interface Scene {
  readonly look: Setup['look'];
  readonly size: Size;
  readonly cells?: Uint8Array;
  readonly wrong: readonly number[];
  readonly pointer?: Position;
  readonly neighbours: readonly number[];
}

const LOOKS = {
  circles: { dead: '#ffffff', alive: '#000000', lines: '#e3e6ea', wrong: '#d6008f', outline: '#1f5fbf' },
  squares: { dead: '#000000', alive: '#22c55e', lines: '#262b33', wrong: '#ff7ad9', outline: '#7cc0ff' },
};

/** Each has a sign as well as a colour. */
const BROKEN = new Map<number, { colour: string; sign: string; ink: string }>([
  [CELL.offArray, { colour: '#ffe600', sign: '!', ink: '#000000' }],
  [CELL.unset, { colour: '#e11d1d', sign: '?', ink: '#ffffff' }],
  [CELL.threw, { colour: '#8b93a1', sign: '…', ink: '#000000' }],
]);

/** Below this many pixels a cell is a plain dot, with no lines around it and no sign in it. */
const SMALLEST_DETAILED = 5;

/** Draws a board as large as fits in the canvas's parent. */
export class BoardCanvas {
  private readonly pen: CanvasRenderingContext2D;
  private size: Size = { rows: 1, cols: 1 };
  private side = 1;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  }

  cellUnder({ clientX, clientY }: MouseEvent): Position | undefined {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const at = {
      row: Math.floor(((clientY - top) / height) * this.size.rows),
      col: Math.floor(((clientX - left) / width) * this.size.cols),
    };
    return contains(this.size, at) ? at : undefined;
  }

  draw(scene: Scene): void {
    const { pen } = this;
    const look = LOOKS[scene.look];
    this.fit(scene.size);
    pen.fillStyle = look.dead;
    pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
    if (!scene.cells) return;
    this.drawLiveCells(scene.cells, scene.look);
    scene.cells.forEach((cell, index) => {
      const broken = cell > CELL.alive && BROKEN.get(cell);
      if (broken) this.drawSign(index, broken.sign, broken.ink, broken.colour);
    });
    if (this.side >= SMALLEST_DETAILED) this.drawLines(look.lines);
    for (const index of scene.wrong) {
      this.drawOutline(positionOf(this.size, index), look.wrong, []);
      const isAlive = scene.cells[index] === CELL.alive;
      this.drawSign(index, isAlive ? '+' : '×', isAlive ? look.dead : look.wrong);
    }
    for (const index of scene.neighbours) {
      if (index >= 0) this.drawOutline(positionOf(this.size, index), look.outline, [this.side / 6]);
    }
    if (scene.pointer) this.drawOutline(scene.pointer, look.outline, []);
  }

  private fit(size: Size): void {
    const { canvas } = this;
    const { clientWidth, clientHeight } = canvas.parentElement as HTMLElement;
    const exact = Math.min(clientWidth / size.cols, clientHeight / size.rows) * devicePixelRatio;
    [this.size, this.side] = [size, exact >= SMALLEST_DETAILED * 2 ? Math.floor(exact) : exact];
    const [width, height] = [size.cols, size.rows].map((cells) => Math.max(1, Math.round(cells * this.side)));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    Object.assign(canvas.style, {
      width: `${width / devicePixelRatio}px`,
      height: `${height / devicePixelRatio}px`,
    });
  }

  private drawLiveCells(cells: Uint8Array, look: Scene['look']): void {
    const { pen, side } = this;
    pen.fillStyle = LOOKS[look].alive;
    for (let index = cells.indexOf(CELL.alive); index >= 0; index = cells.indexOf(CELL.alive, index + 1)) {
      const { row, col } = positionOf(this.size, index);
      if (look === 'squares' || side < SMALLEST_DETAILED) {
        pen.fillRect(col * side, row * side, Math.max(side, 1), Math.max(side, 1));
        continue;
      }
      pen.beginPath();
      pen.arc((col + 0.5) * side, (row + 0.5) * side, side * 0.33, 0, 2 * Math.PI);
      pen.fill();
    }
  }

  private drawLines(colour: string): void {
    const { pen, side, size, canvas } = this;
    pen.fillStyle = colour;
    for (let row = 1; row < size.rows; row++) pen.fillRect(0, Math.round(row * side), canvas.width, 1);
    for (let col = 1; col < size.cols; col++) pen.fillRect(Math.round(col * side), 0, 1, canvas.height);
  }

  private drawSign(index: number, sign: string, ink: string, background?: string): void {
    const { pen, side } = this;
    const { row, col } = positionOf(this.size, index);
    if (background) {
      pen.fillStyle = background;
      pen.fillRect(col * side, row * side, side, side);
    }
    if (side < SMALLEST_DETAILED) return;
    // The sign leaves the middle of a broken cell clear, so that its colour is what one sees first.
    const [scale, centre] = background ? [0.45, 0.25] : [0.6, 0.5];
    Object.assign(pen, {
      fillStyle: ink,
      font: `bold ${side * scale}px sans-serif`,
      textAlign: 'center',
      textBaseline: 'middle',
    });
    pen.fillText(sign, (col + centre) * side, (row + centre + 0.04) * side);
  }

  private drawOutline({ row, col }: Position, colour: string, dashes: number[]): void {
    const { pen, side } = this;
    const width = Math.min(Math.max(side / 12, 1.5), 5);
    Object.assign(pen, { strokeStyle: colour, lineWidth: width });
    pen.setLineDash(dashes);
    pen.strokeRect(col * side + width / 2 + 0.5, row * side + width / 2 + 0.5, side - width, side - width);
  }
}
