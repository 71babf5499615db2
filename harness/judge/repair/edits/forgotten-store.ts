import { fillingGaps } from './gaps';

/** A row or an item that is never stored in its array. */
export const forgottenStore = fillingGaps(({ names, scope, method, counters, holding }) => {
  const [inner, outer] = counters;
  const isFilled = (name: string): boolean =>
    new RegExp(`${name.replace(/\W/g, '\\$&')}(\\.push\\(|\\[[\\w.#+]+\\] = )`).test(method.getText());
  const isMaking = /\bnew [\w.]*_1\./.test(method.getSourceFile().text);
  const items = [...holding('object'), ...(isMaking ? [] : names.newObjects(scope))];
  const counts = holding('number').filter((name) => method.getText().includes(`${name}++;`));
  const tables = [...holding('object[][]'), ...holding('boolean[][]')];
  return [
    ...(inner ? tables : [])
      .filter((table) => !isFilled(table))
      .flatMap((table) => ['[]', ...holding('object[]')].map((row) => `${table}[${inner}] = ${row};`)),
    ...holding('object[]')
      .filter((list) => !isFilled(list))
      .flatMap((list) =>
        items.flatMap((item) => [
          `${list}.push(${item});`,
          ...counts.map((count) => `${list}[${count}] = ${item};`),
        ]),
      ),
    ...(outer ? holding('object[][]') : []).flatMap((table) =>
      items.flatMap((item) => [
        `${table}[${outer}][${inner}] = ${item};`,
        `${table}[${outer}].push(${item});`,
      ]),
    ),
  ].map((text) => [text, 2] as const);
});
