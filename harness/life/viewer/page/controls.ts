import { nameOf, SAMPLES } from '../../../../spec/life/samples';
import { blankChoice, longRunChoice, randomChoice, roomierChoice, sampleChoice } from './boards';
import { element, make, write } from './dom';
import { SPEEDS } from './player';
import type { Viewer } from './viewer';

const ARROWS: Readonly<Record<string, [number, number] | undefined>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function connectControls(viewer: Viewer): void {
  connectButtons(viewer);
  connectSettings(viewer);
  connectBoard(viewer);
  connectFiles(viewer);
  // A key does what the control that names it does, so that there can be no key without one.
  addEventListener('keydown', (event) => {
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'number';
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey || !/^[a-z0-9]$/i.test(event.key)) return;
    document.querySelector<HTMLElement>(`[aria-keyshortcuts="${event.key.toUpperCase()}"]`)?.click();
  });
}

function connectButtons(viewer: Viewer): void {
  const { game, player } = viewer;
  const paused = (act: () => Promise<void>) => (): void => {
    player.pause();
    void act();
  };
  const actions: Record<string, () => unknown> = {
    step: paused(() => game.step()),
    back: paused(() => game.stepBack()),
    reset: paused(() => game.reset()),
    play: () => (player.isPlaying ? player.pause() : player.play()),
    random: () => viewer.open(randomChoice(game.openedSize)),
    small: () => viewer.open(blankChoice(10)),
    medium: () => viewer.open(blankChoice(20)),
    large: () => viewer.open(blankChoice(40)),
    roomier: () => viewer.open(roomierChoice(game.board)),
    'long-run': () => viewer.open(longRunChoice(viewer.rules)),
    open: () => element('file').click(),
    failure: () => viewer.openFirst(),
  };
  for (const [id, action] of Object.entries(actions)) element(id).addEventListener('click', action);

  const samples = SAMPLES.map((sample, index) => {
    const key = String(index + 1);
    const button = Object.assign(make('button', nameOf(sample, viewer.rules), make('kbd', key)), {
      ariaKeyShortcuts: key,
    });
    button.addEventListener('click', () => viewer.open(sampleChoice(index, viewer.rules)));
    return button;
  });
  element('long-run').before(...samples);
}

function connectSettings(viewer: Viewer): void {
  const slider = element<HTMLInputElement>('speed');
  const setSpeed = (): void => {
    const speed = (viewer.player.speed = SPEEDS[slider.valueAsNumber]);
    write('speed-label', (slider.ariaValueText = speed === Infinity ? 'fastest' : `${speed} a second`));
  };
  slider.max = String(SPEEDS.length - 1);
  slider.addEventListener('input', setSpeed);
  setSpeed();
  element('compare').addEventListener('change', () => viewer.redraw());
}

function connectBoard(viewer: Viewer): void {
  const { game, pointer, canvas } = viewer;
  const board = element('board');
  board.addEventListener('pointermove', (event) => pointer.moveTo(canvas.cellUnder(event)));
  board.addEventListener('focus', () => board.matches(':focus-visible') && pointer.moveBy(0, 0));
  board.addEventListener('click', (event) => {
    const at = canvas.cellUnder(event);
    if (at) void game.toggle(at);
  });
  board.addEventListener('keydown', (event) => {
    const arrow = ARROWS[event.key];
    if (arrow) pointer.moveBy(...arrow);
    else if ([' ', 'Enter'].includes(event.key) && pointer.at) void game.toggle(pointer.at);
    else return;
    event.preventDefault();
  });
  new ResizeObserver(() => viewer.redraw()).observe(element('frame'));
}

function connectFiles(viewer: Viewer): void {
  const picker = element<HTMLInputElement>('file');
  picker.addEventListener(
    'change',
    () => void viewer.openFile(picker.files?.[0]).then(() => (picker.value = '')),
  );
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    void viewer.openFile(event.dataTransfer?.files[0]);
  });
}
