import { counted, sentences } from '../../../words';
import { element, make } from './dom';
import type { ShownGame } from './game';

/** Lists the calls of the failure that is being replayed, with the last one made marked. */
export function showReplay({ replay }: ShownGame): void {
  element('replay').hidden = !replay;
  const items = (replay?.moves ?? []).map(({ code }, index) => {
    const item = make('li', code);
    item.className = index < (replay?.made ?? 0) ? 'made' : '';
    item.ariaCurrent = replay?.isOnShow && index === replay.made - 1 ? 'step' : null;
    return item;
  });
  element('calls').replaceChildren(...items);
  const current = items.find(({ ariaCurrent }) => ariaCurrent);
  if (current) element('calls').scrollTop = current.offsetTop - element('calls').clientHeight / 2;
}

/** How the board on show compares with the right one. Whether a criterion passes is for the verdict to say. */
export function comparisonOf(game: ShownGame): string {
  const { replay, wrongCells: wrong, shown } = game;
  const move = replay?.isOnShow ? replay.moves[replay.made - 1] : undefined;
  const subject = !move || move.calls.some(([operation]) => operation === 'step') ? 'This step' : 'The board';
  const unread = game.uncomparedCells.size;
  const difference = sentences(
    wrong?.length
      ? `${subject} is wrong in ${counted(wrong.length, 'cell')}: + should be dead, × should be alive.`
      : undefined,
    wrong && unread > 0
      ? `${counted(unread, 'cell')} could not be compared, as part of the board cannot be read.`
      : undefined,
  );
  if (!move || !replay) {
    return difference || (wrong ? 'This step is right.' : 'Take a step to compare it with the right one.');
  }
  if (shown.fault) return 'This call does not finish.';
  if (difference || shown.isOtherShape) {
    return difference || 'The array has the wrong number of rows or columns.';
  }
  return replay.made < replay.moves.length
    ? 'Press Step to make the next call.'
    : 'That was the last of the calls.';
}
