// Explains the failures of a `LifeCell` with no grid. A picture of one cell says nothing, so only the calls are shown.
import { explainCrash } from '../../../judge/explain/crashes';
import { pasteableCode } from '../../../judge/explain/pasteable';
import { CRASH_NOTES } from '../../../judge/locate/pointers';
import { sentences } from '../../../words';
import { IN_PLACE } from './claims';
import { type Found, type Shown, withCrash } from './evidence';

export function explainLifeCell({ subject, id, failure }: Shown): Found {
  const { crash, title, comparison } = failure;
  const evidence = { code: crash?.kind === 'stub' ? undefined : pasteableCode(failure) };
  if (id === 'signatures') {
    return {
      message: sentences(
        'A LifeCell works only when its neighbours are LifeCells too.',
        crash && explainCrash(crash).message,
      ),
      hint: 'A neighbour may be any Cell. Ask it through the methods in Cell.ts, and do not test its class, cast it or read its fields.',
      crash: undefined,
      places: crash?.place && [{ ...crash.place, note: CRASH_NOTES[crash.kind] }],
    };
  }
  if (crash) return { ...withCrash(subject, crash), evidence };
  if (/planning twice/.test(title)) {
    const hint =
      'Each plan() should start afresh. Does it change a count, a flag or a list that the next one uses?';
    return { message: 'Calling plan() twice gives another result than calling it once.', hint, evidence };
  }
  if (id === 'plan-is-pure') {
    const message =
      'plan() changes whether a cell is alive. It should only decide, and leave the change to act().';
    return {
      diagnosis: IN_PLACE.diagnosis,
      message,
      hint: 'Look for anything in plan() that changes the present state, itself or through a method that it calls.',
      evidence,
    };
  }
  const messages: Record<string, string> = {
    'grid-construction':
      comparison?.actual === 'true'
        ? 'A new LifeCell should be dead, and yours is alive.'
        : `A new LifeCell's isAlive() should give false, and yours gives ${comparison?.actual}.`,
    toggle:
      comparison?.actual === 'true'
        ? 'After toggle(), a cell that should be dead is alive.'
        : 'After toggle(), a cell that should be alive is dead.',
    die: /leaves a dead cell/.test(title)
      ? 'die() should leave a dead cell dead, and yours comes alive.'
      : 'After die(), a cell should be dead, and yours is alive.',
  };
  return { message: messages[id], evidence };
}
