import type { Setup } from '../protocol';
import { connectControls } from './controls';
import { element } from './dom';
import { Viewer } from './viewer';

let viewer: Viewer | undefined;
const server = new EventSource('events');

server.addEventListener('message', ({ data }: MessageEvent<string>) => {
  const setup = JSON.parse(data) as Setup;
  element('offline').hidden = true;
  if (viewer) viewer.update(setup);
  else connectControls((viewer = new Viewer(setup)));
});
server.addEventListener('error', () => (element('offline').hidden = false));
