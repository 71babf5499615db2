import type { Setup } from '../protocol';
import { connectControls } from './controls';
import { element } from './dom';
import { Viewer } from './viewer';

const PAUSE_MILLISECONDS = 200;

let viewer: Viewer | undefined;
let known: { news: string; run: string } | undefined;

async function followServer(): Promise<void> {
  const news = await (await fetch('news')).text();
  if (news === known?.news) return;
  const setup = (await (await fetch('setup')).json()) as Setup;
  // Another run of `view` may be for another folder, or another assignment.
  if (known && known.run !== setup.run) return location.reload();
  known = { news, run: setup.run };
  if (viewer) viewer.update(setup);
  else connectControls((viewer = new Viewer(setup)));
}

async function keepFollowing(): Promise<void> {
  element('offline').hidden = await followServer().then(
    () => true,
    () => false,
  );
  setTimeout(() => void keepFollowing(), PAUSE_MILLISECONDS);
}

void keepFollowing();
