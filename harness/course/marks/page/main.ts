// Starts the marking page. Where the marker is stays in the address, so that loading the page again comes back to it.
import { render } from 'lit-html';
import { ACTIONS } from './actions';
import { markingPage } from './panels';
import { MarkingSession } from './session';

let shown: Pick<MarkingSession, 'wanted' | 'selected' | 'draft'> = { draft: undefined };

const session = new MarkingSession(() => {
  const { wanted, selected, draft, section, showsAll, status } = session;
  render(markingPage(session), document.body);
  const reveal = (selector: string, block: ScrollLogicalPosition): void =>
    document.querySelector(selector)?.scrollIntoView({ block });
  if (wanted !== shown.wanted) {
    for (const column of document.querySelectorAll('#code, aside')) column.scrollTop = 0;
    reveal('[aria-current=true]', 'nearest');
    reveal('#code .marked', 'center');
  }
  if (selected !== shown.selected) reveal('#code .selected', 'nearest');
  if (draft && (draft !== shown.draft || status.isError)) {
    document
      .querySelector<HTMLElement>(
        draft.row.points === '' && draft.row.criterion !== 'comment' ? '[name=points]' : '[name=reason]',
      )
      ?.focus();
  }
  shown = { wanted, selected, draft };
  history.replaceState(
    null,
    '',
    `#${new URLSearchParams({ student: wanted ?? '', section, all: showsAll ? '1' : '' })}`,
  );
});

document.addEventListener('keydown', (event) => {
  const action = ACTIONS.find(({ keys }) => keys.includes(event.key));
  if (
    !action ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    (event.target as Element).closest('form, select')
  ) {
    return;
  }
  event.preventDefault();
  session.inTurn(() => action.run(session));
});
addEventListener('beforeunload', (event) => session.hasUnsavedWork && event.preventDefault());
// Another tab, or an editor, may have changed the file meanwhile.
addEventListener(
  'focus',
  () => session.all && !session.draft && session.inTurn(() => session.open(session.wanted)),
);

const address = new URLSearchParams(location.hash.slice(1));
[session.section, session.showsAll] = [address.get('section') ?? '', Boolean(address.get('all'))];
session.inTurn(async () => {
  await session.open(address.get('student') ?? undefined);
  if (!session.student) {
    await session.open((session.listed.find(({ isOpen }) => isOpen) ?? session.listed.at(0))?.id);
  }
});
