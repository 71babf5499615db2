import ts from 'typescript';
import type { Suspect } from '../../spec/locate/suspects';
import { isWithin, type Place, type Statement } from '../../spec/observe/outline';
import type { Task } from '../../spec/observe/submission';
import { once } from '../../spec/once';
import type { Compilation } from '../compile/compile';
import { placeIn, syntaxOf, type Script } from '../compile/script';
import { descendants } from '../compile/syntax';
import { withChanges } from '../compile/text-change';
import { Names, type Edit } from './edit';
import { expressionEdits } from './expression-edits';
import { insertions } from './insertions';
import { statementEdits } from './statement-edits';

export interface Candidate extends Edit {
  readonly script: Script;
  readonly place: Place;
  readonly statement?: Statement;
}

/** A statement has to weigh this much more for a rarer edit of it to be tried first. */
const WEIGHT_OF_RARITY = 3;
/** A longer file is no first-year solution, and listing its edits would take too long. */
const LONGEST_SCRIPT = 40_000;

const candidatesIn = once(
  ({ compilation, cellClass }: { compilation: Compilation; cellClass: string }): Candidate[] => {
    const scripts = compilation.scripts.filter(({ javaScript }) => javaScript.length <= LONGEST_SCRIPT);
    const names = new Names(scripts, cellClass, compilation.nameKinds());
    return scripts.flatMap((script) =>
      syntaxOf(script)
        .statements.filter(
          (each) =>
            ts.isClassDeclaration(each) ||
            ts.isFunctionDeclaration(each) ||
            /^(const|let|exports\.\w+ = \[)(?!.*require\()/.test(each.getText()),
        )
        .flatMap(descendants)
        .flatMap((node) => [
          ...expressionEdits(node, names),
          ...statementEdits(node, names),
          ...insertions(node, names),
        ])
        .flatMap((edit) => {
          const place = placeIn(script, edit.node.getStart());
          return place
            ? [
                {
                  ...edit,
                  script,
                  place,
                  statement: compilation.statements().findLast((each) => isWithin(place, each)),
                },
              ]
            : [];
        }),
    );
  },
);

/** Every edit of a program, in a fixed order: the commonest slips on the likeliest lines first. */
export function candidatesFor(
  program: { compilation: Compilation; cellClass: string },
  suspects: readonly Suspect[],
): Candidate[] {
  const weights = new Map<Statement | undefined, number>(
    suspects.map(({ statement, weight }) => [statement, weight]),
  );
  const priority = ({ statement, rarity }: Candidate): number =>
    (weights.get(statement) ?? 0) - rarity * WEIGHT_OF_RARITY;
  return candidatesIn(program).toSorted((a, b) => priority(b) - priority(a));
}

/** The edit in words, for the instructor. */
export function describeEdit({ script: { javaScript }, changes }: Candidate): string {
  const short = (text: string): string =>
    `\`${text
      .replace(/\s+/g, ' ')
      .replace(/\w+_1\.|\(require\("[^"]*"\)\.(\w+)\)/g, '$1')
      .trim()
      .replace(/(?<=.{100}).+/, '…')}\``;
  return changes
    .map(({ start, end, text }) => {
      if (start === end) return `add ${short(text)}`;
      const old = javaScript.slice(start, end);
      if (text === ';') return `remove ${short(old)}`;
      if (old.includes('\n')) return `${short(old)} → ${short(text)}`;
      const [before, after] = [
        javaScript.slice(javaScript.lastIndexOf('\n', start) + 1, start),
        javaScript.slice(end, javaScript.indexOf('\n', end)),
      ];
      return `${short(before + old + after)} → ${short(before + text + after)}`;
    })
    .join(', and ');
}

/** An edit may make a cell in a script that does not import the class yet. */
export function withEdit({ classes: { cell } }: Task, { script, changes }: Candidate): Script {
  return {
    ...script,
    javaScript: withChanges(script.javaScript, changes),
    imports: { [`./${cell}`]: `${cell}.ts`, ...script.imports },
  };
}
