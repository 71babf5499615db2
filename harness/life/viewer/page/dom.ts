export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Students' text goes into the page only through here and `write`, as text. */
export function make(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Leaves text that has not changed alone, so that a screen reader does not say it again. */
export function write(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}
