import { fromPicture } from '../../../spec/life/board';
import { counted } from '../../../spec/words';
import type { Fault } from '../../sandbox/guest/faults';
import type { Setup } from '../protocol';
import { fileChoice, type Choice } from './boards';
import { BoardCanvas } from './canvas';
import { element, make, write } from './dom';
import { Game } from './game';
import { Player } from './player';
import { Pointer } from './pointer';
import { describe, troubleOf } from './troubles';

const MOST_PROBLEMS_SHOWN = 5;

/** Keeps the page in step with the game. */
export class Viewer {
  readonly game: Game;
  readonly player: Player;
  readonly pointer: Pointer;
  readonly canvas = new BoardCanvas(element('board'));
  private readonly compare = element<HTMLInputElement>('compare');
  private readonly pauseIfWrong = element<HTMLInputElement>('pause-if-wrong');
  private readonly stopAt = element<HTMLInputElement>('stop-at');
  private isDrawDue = false;
  private faultShown?: Fault;

  constructor(private setup: Setup) {
    const redraw = (): void => this.redraw();
    this.game = new Game(setup, () => this.boardChanged());
    this.player = new Player(this.game, () => this.shouldPause(), redraw);
    this.pointer = new Pointer(this.game, redraw);
    const { board, caption, compare = false, code } = setup.opening;
    write('title', (document.title = setup.title));
    this.compare.checked = compare;
    this.showProblems();
    this.open({ board: fromPicture(board), caption });
    if (code) element('caption').append(make('pre', code));
  }

  open({ board, caption, stopAt }: Choice): void {
    this.player.pause();
    this.pointer.moveTo(undefined);
    element('caption').replaceChildren(make('p', caption));
    element('refusal').replaceChildren();
    this.stopAt.value = String(stopAt ?? '');
    void this.game.open(board);
  }

  async openFile(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      this.open(await fileChoice(file, this.setup.game));
    } catch (error) {
      element('refusal').replaceChildren(make('p', `Cannot open ${file.name}. ${(error as Error).message}`));
    }
  }

  update(setup: Setup): void {
    const isNewCode = setup.build !== this.setup.build;
    this.setup = setup;
    this.showProblems();
    if (isNewCode) void this.game.useCode(setup);
  }

  /** Draws at most once a frame, however many generations pass in it. */
  redraw(): void {
    const { game, player } = this;
    write('generation', String(game.generation));
    write('population', String(game.population ?? '–'));
    write('size', `${game.size.rows} × ${game.size.cols}`);
    write('play-label', player.isPlaying ? 'Pause' : 'Play');
    write('comparison', this.comparison());
    element('back').ariaDisabled = String(!game.canGoBack);
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    requestAnimationFrame(() => {
      this.isDrawDue = false;
      const { at: pointer, neighbours } = this.pointer;
      const wrong = (this.compare.checked && game.wrongCells) || [];
      this.canvas.draw({
        look: this.setup.look,
        size: game.size,
        cells: game.shown.cells,
        wrong,
        pointer,
        neighbours,
      });
    });
  }

  private boardChanged(): void {
    const { fault, output = '', cellFaults = [] } = this.game.shown;
    this.redraw();
    if (!this.player.isPlaying) void this.pointer.refresh();
    write('printed', output);
    element('printing').hidden = output === '';
    element('legend').hidden = cellFaults.length === 0;
    void this.showFault(fault);
  }

  private async showFault(fault: Fault | undefined): Promise<void> {
    if (fault === this.faultShown) return;
    this.faultShown = fault;
    const parts = fault ? describe(await troubleOf(fault)) : [];
    if (fault === this.faultShown) element('fault').replaceChildren(...parts);
  }

  private showProblems(): void {
    const { problems } = this.setup;
    const heading =
      problems.length > 0
        ? [make('h2', `Your code does not compile: ${counted(problems.length, 'error')}`)]
        : [];
    element('problems').replaceChildren(
      ...heading,
      ...problems.slice(0, MOST_PROBLEMS_SHOWN).flatMap(describe),
    );
  }

  private shouldPause(): boolean {
    const isWrong = this.pauseIfWrong.checked && Boolean(this.game.wrongCells?.length);
    if (isWrong) this.compare.checked = true;
    return isWrong || this.game.generation === this.stopAt.valueAsNumber;
  }

  private comparison(): string {
    if (!this.compare.checked) return '';
    const wrong = this.game.wrongCells;
    if (!wrong) return 'Take a step to compare it with the right one.';
    return wrong.length === 0
      ? 'This step is right.'
      : `This step is wrong in ${counted(wrong.length, 'cell')}: + should be dead, × should be alive.`;
  }
}
