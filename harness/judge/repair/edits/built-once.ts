import ts from 'typescript';
import { referencesIn } from '../../compile/syntax';
import { replacing } from '../../compile/text-change';
import { type EditKind, editOf, enclosing, isLoop, methodCallAt, replacements, siblingsOf } from './edit';

/** An array or an object that is built once, and then stored in many places. With the edit, it is built again for each. */
export const builtOnce: EditKind = (node) => {
  if (!ts.isVariableStatement(node) || !ts.isBlock(node.parent)) return [];
  const [{ name, initializer }] = node.declarationList.declarations;
  if (!/^(\[|new |Array\b)/.test(initializer?.getText() ?? '')) return [];
  const uses = referencesIn(node.parent).get(name.getText()) ?? [];
  return uses.flatMap((use) => {
    const builds = (each: ts.Node): boolean =>
      each.end <= use.pos && uses.some(({ pos, end }) => pos >= each.pos && end <= each.end);
    const building = [node, ...siblingsOf(node).filter(builds)];
    const again = `() => { ${building.map((each) => each.getText().replace(/\s*\n\s*/g, ' ')).join(' ')} return ${use.text}; }`;
    const { parent } = use;
    const call = methodCallAt(parent);
    if (call?.name.text === 'fill') {
      return replacements(parent, 0, [`Array.from(${call.on.getText()}, ${again})`]);
    }

    const isStored = call ? call.name.text === 'push' : parent.getText().endsWith(`] = ${use.text}`);
    if (!isStored || !enclosing(use).some((outer) => isLoop(outer) && outer.pos >= node.end)) return [];
    const gone = building.map((each) => replacing(each, ';'));
    return [{ ...editOf(node, 0, ...gone, replacing(use, `(${again})()`)), isMove: true }];
  });
};
