import { fromPicture, onBorder, placed, positions, sizeOf } from '../../../../spec/life/board';
import { shortestSide } from '../../../../spec/life/game';
import { counted } from '../../../words';
import type { Setup, ViewerFault } from '../protocol';
import { type Choice, fileChoice } from './boards';
import { saveBookmark, savedBookmark } from './bookmark';
import { BoardCanvas } from './canvas';
import { element, make, write } from './dom';
import { ShownGame } from './game';
import { Playback } from './player';
import { Mouse } from './pointer';
import { comparisonOf, showReplay } from './replay-panel';
import { describe, troubleOf } from './troubles';

const MOST_PROBLEMS_SHOWN = 5;
const BUSY_MILLISECONDS = 250;

/** Keeps the page in step with the game. */
export class Viewer {
  readonly game: ShownGame;
  readonly player: Playback;
  readonly pointer: Mouse;
  readonly canvas = new BoardCanvas(element('board'));
  private readonly compare = element<HTMLInputElement>('compare');
  private readonly pauseIfWrong = element<HTMLInputElement>('pause-if-wrong');
  private readonly stopAt = element<HTMLInputElement>('stop-at');
  private isDrawDue = false;
  private faultShown?: ViewerFault;
  /** Whether the board is that of the failure, and not one that was opened since. */
  private isOnFailure = false;
  private wasBusy = false;

  constructor(private setup: Setup) {
    const redraw = (): void => this.redraw();
    this.game = new ShownGame(setup, () => this.boardChanged());
    this.player = new Playback(
      this.game,
      () => this.shouldPause(),
      () => this.boardChanged(),
    );
    this.pointer = new Mouse(this.game, redraw);
    write('title', (document.title = setup.title));
    this.showProblems();
    this.showVerdict();

    const saved = savedBookmark(setup.run);
    if (saved && 'board' in saved) {
      this.open({ board: fromPicture(saved.start), caption: 'The board as you left it.' });
    } else this.openFirst();
    if (saved && ('board' in saved || setup.opening.replay)) void this.game.goTo(saved);
    addEventListener('pagehide', () => saveBookmark(setup.run, this.game.bookmark));
    setInterval(() => this.showBusy(), BUSY_MILLISECONDS);
  }

  get rules(): Setup['game'] {
    return this.setup.game;
  }

  /** Opens the board that the command gave: with `--failure`, the latest failing case. */
  openFirst(): void {
    const { board, compare = false, ...opening } = this.setup.opening;
    this.open({ ...opening, board: fromPicture(board) });
    this.compare.checked = this.isOnFailure = compare;
  }

  open({ board: given, caption, stopAt, notice, isPattern, replay }: Choice): void {
    const [rows, cols] = [given.length, given[0].length].map((side) =>
      Math.max(side, shortestSide(this.rules.edges)),
    );
    const board = placed(given, { rows, cols });
    this.isOnFailure = false;
    this.player.pause();
    this.pointer.moveTo(undefined);
    element('caption').replaceChildren(...(caption ? [make('p', caption)] : []));
    const touchesEdge =
      isPattern &&
      positions(sizeOf(board)).some((at) => board[at.row][at.col] && onBorder(sizeOf(board), at));
    if (touchesEdge) {
      const button = make('button', 'Give it more room');
      button.addEventListener('click', () => element('roomier').click());
      element('caption').append(
        make('p', 'The pattern touches the edge of the board, which may change what it does. ', button),
      );
    }
    element('refusal').replaceChildren(...(notice ? [make('p', notice)] : []));
    this.stopAt.value = String(stopAt ?? '');
    void this.game.open(board, replay);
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
    const isNewCase = JSON.stringify(setup.opening) !== JSON.stringify(this.setup.opening);
    this.setup = setup;
    this.showProblems();
    this.showVerdict();
    if (isNewCode) {
      this.compare.checked ||= Boolean(this.game.replay);
      void this.game.useCode(setup);
    }
    if (isNewCase && this.isOnFailure) {
      this.openFirst();
      void this.game.goToDifference();
    }
  }

  /** The sign appears once the student's code has been at one command for a whole interval. */
  private showBusy(): void {
    element('busy').hidden = !(this.game.isBusy && this.wasBusy);
    this.wasBusy = this.game.isBusy;
  }

  /** Draws at most once a frame, however many generations pass in it. */
  redraw(): void {
    const { game, player } = this;
    write('generation', String(game.generation));
    write('population', String(game.population ?? '–'));
    write('size', `${game.size.rows} × ${game.size.cols}`);
    write('play-label', player.isPlaying ? 'Pause' : 'Play');
    write('comparison', this.compare.checked ? comparisonOf(game) : '');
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
    this.wasBusy = false;
    this.showBusy();
    showReplay(this.game);
    // With no board to draw, the error takes its place.
    document.body.classList.toggle('no-board', !this.game.shown.cells && fault !== undefined);
    this.redraw();
    if (!this.player.isPlaying) void this.pointer.refresh();
    write('printed', output);
    element('printing').hidden = output === '';
    element('legend').hidden = cellFaults.length === 0;
    void this.showFault(fault);
  }

  private async showFault(fault: ViewerFault | undefined): Promise<void> {
    if (fault === this.faultShown) return;
    this.faultShown = fault;
    const parts = fault ? describe(await troubleOf(fault)) : [];
    if (fault === this.faultShown) element('fault').replaceChildren(...parts);
  }

  private showVerdict(): void {
    const { status, text, source = [] } = this.setup.verdict ?? {};
    element('verdict').hidden = element('failure').hidden = !status;
    element('verdict').className = status ?? '';
    element('verdict').replaceChildren(
      make('p', text ?? ''),
      ...source.flatMap((each) => describe({ message: each.note ?? '', source: each }).reverse()),
    );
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
    const { replay } = this.game;
    const isReplayOver = replay?.isOnShow && replay.made === replay.moves.length;
    return isWrong || isReplayOver || this.game.generation === this.stopAt.valueAsNumber;
  }
}
