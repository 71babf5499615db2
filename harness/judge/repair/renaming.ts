// Gives a class or a method the name that the assignment asks for, where the student has written it under another.
import { distance } from 'fastest-levenshtein';
import type { JudgingSettings } from '../../assignment/assignment';
import type { Mend } from '../../result';
import { everyMatch, withoutStaticOn } from '../compile/advice/adviser';
import { type Compilation, compile } from '../compile/compile';
import { classNamed } from '../compile/places';
import { type Signature, starterOf } from '../compile/signatures';
import { withChanges } from '../compile/text-change';
import { runnable } from '../runnable';
import { Work } from '../work';
import { changedLines, sharePassed } from './source-repair';

const [MOST_RENAMED, MOST_COMPARED] = [3, 3];
/** Students add such methods for themselves, and they stand for none that is asked for. */
const FOR_PRINTING = /print|show|display|draw|render|debug|toString/i;

export interface Renaming {
  readonly compilation: Compilation;
  readonly mends: readonly Mend[];
}

export async function renaming(
  settings: JudgingSettings,
  original: Compilation,
): Promise<Renaming | undefined> {
  let compilation = original;
  for (const signature of original.brokenSignatures.slice(0, MOST_RENAMED)) {
    const { name, owner } = signature;
    const ways = rewritings(settings, compilation, signature)
      .map((rewrite) =>
        compile(
          settings.assignment,
          compilation.files.map((file) => ({ ...file, text: rewrite(file.text) })),
        ),
      )
      .filter(
        ({ brokenSignatures }) =>
          !brokenSignatures.some((each) => each.name === name && each.owner === owner),
      );
    let mostPassed = -Infinity;
    for (const way of ways) {
      const ready = await runnable(settings, way);
      const passed = ways.length > 1 ? await sharePassed(new Work(settings, ready), false) : 1;
      if (passed > mostPassed) [compilation, mostPassed] = [ready, passed];
    }
  }
  const mends = changedLines(original.files, compilation.files, 'signatures');
  return mends.length > 0 ? { compilation, mends } : undefined;
}

/** Each changes a file's text so that one of the student's declarations may be the one that is asked for. */
function rewritings(
  { assignment }: JudgingSettings,
  { outline, files }: Compilation,
  { name, owner }: Signature,
): ((text: string) => string)[] {
  const replacingAll = (word: string, text: string, by: string): string =>
    withChanges(text, everyMatch(text, new RegExp(word, 'g'), by));
  const methods = (classNamed(outline, owner ?? '')?.methods ?? []).filter(({ isPublic }) => isPublic);
  if (methods.some((each) => each.name === name && each.kind === 'getter')) {
    return [
      (text) =>
        replacingAll(`\\.${name}\\b(?!\\()`, replacingAll(`\\bget (?=${name}\\()`, text, ''), `.${name}()`),
    ];
  }
  if (owner && /^\w+$/.test(name) && files.some(({ text }) => text.includes(`static ${name}(`))) {
    return [(text) => withChanges(text, withoutStaticOn(text, name))];
  }
  const askedFor = starterOf(assignment)
    .usages.flatMap(({ signatures }) => signatures)
    .filter((each) => each.owner === owner);
  const names = (owner ? methods : outline.classes).map((each) => each.name);
  return (names.includes(name) || name === 'constructor' ? [] : names)
    .filter(
      (own) => /^\w+$/.test(own) && !FOR_PRINTING.test(own) && !askedFor.some((each) => each.name === own),
    )
    .sort((a, b) => distance(a, name) - distance(b, name))
    .slice(0, MOST_COMPARED)
    .map((own) => (text) => replacingAll(`\\b${own}\\b`, text, name));
}
