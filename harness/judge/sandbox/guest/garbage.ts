// QuickJS collects cycles when there are many objects, however large they are. So a few large ones could fill the memory.

const MANY_OBJECTS = `[${'{},'.repeat(5000)}{}]`;
const MOST_BATCHES = 60;

/** Makes more garbage until the engine has collected it all. */
export function collectGarbage(): void {
  const marker = new WeakRef(garbage());
  for (let batch = 0; batch < MOST_BATCHES && marker.deref(); batch++) garbage();
}

/** It holds itself, so that only the collector can free it. */
function garbage(): object {
  const made = JSON.parse(MANY_OBJECTS) as unknown[];
  made.push(made);
  return made;
}
