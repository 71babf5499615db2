// QuickJS collects cycles when there are many objects, however large they are. So a few large ones could fill the memory.

const MANY_OBJECTS = `[${'{},'.repeat(5000)}{}]`;
const MOST_BATCHES = 60;

/** Makes objects until the engine has collected its garbage. */
export function collectGarbage(): void {
  const marker = new WeakRef(cycle());
  const kept: unknown[] = [];
  while (marker.deref() && kept.length < MOST_BATCHES) kept.push(JSON.parse(MANY_OBJECTS));
}

function cycle(): object {
  const made: { self?: object } = {};
  return (made.self = made);
}
