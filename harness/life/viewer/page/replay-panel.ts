import { counted } from '../../../words';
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

/** How the board on show compares with the right one. */
export function comparisonOf(game: ShownGame, isNewCode: boolean): string {
  const { replay, wrongCells: wrong, shown } = game;
  const move = replay?.isOnShow ? replay.moves[replay.made - 1] : undefined;
  const subject = !move || move.calls.some(([operation]) => operation === 'step') ? 'This step' : 'The board';
  const difference = wrong?.length
    ? `${subject} is wrong in ${counted(wrong.length, 'cell')}: + should be dead, × should be alive.`
    : undefined;
  if (!move || !replay) {
    return difference ?? (wrong ? 'This step is right.' : 'Take a step to compare it with the right one.');
  }
  const failure = shown.fault
    ? 'This call does not finish.'
    : (difference ?? (shown.isOtherShape && 'The array has the wrong number of rows or columns.'));
  if (failure) return `${isNewCode ? 'Not mended yet. ' : ''}${failure}`;
  if (replay.made < replay.moves.length) return 'Press Step to make the next call.';
  return 'Mended: this case now comes out right. Check again to see that every other case does too.';
}
