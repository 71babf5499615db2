// Makes a compiled submission ready to be run.
import type { JudgingSettings } from '../assignment/assignment';
import { type Compilation, withScripts } from './compile/compile';
import { firstThatRuns, spareStatements, withoutDemonstration } from './compile/demonstration';
import { isWithin, type Place } from './compile/places';
import { STEPS } from './tests/limits';
import { runTests } from './tests/test-runner';
import { ranOut } from './verdict';
import { Work } from './work';

const MOST_DEMONSTRATIONS = 4;
const LOADING_STEPS = STEPS.usual;

export async function runnable(settings: JudgingSettings, original: Compilation): Promise<Compilation> {
  let compilation = settings.assignment.isBuiltIn ? original : withoutGuesses(original);
  // Top-level code that throws, never ends or needs Node is left out, so that the code beside it is judged.
  for (let round = 0; round < MOST_DEMONSTRATIONS; round++) {
    const found = await failingDemonstration(new Work(settings, compilation));
    if (!found) break;
    const { file, line } = found.place;
    const rest = compilation.outline.classes.length > 0 ? 'classes' : 'functions';
    const message = `The code outside your ${rest} from ${file}, line ${line}, was set aside, because it ${found.because}. Your ${rest} were graded without it.`;
    compilation = {
      ...withScripts(compilation, (script) => withoutDemonstration(script, found.place)),
      notes: [...compilation.notes, { message }],
    };
  }
  return compilation;
}

/** After a syntax error the compiler guesses at what was meant. Under mocha, such a file does not load. */
function withoutGuesses(compilation: Compilation): Compilation {
  const errors = compilation.problems.filter(({ kind }) => kind === 'syntax');
  if (errors.length === 0) return compilation;
  return withScripts(compilation, ({ file, javaScript }) => {
    const error = errors.find((each) => each.file === file);
    return error
      ? `throw new SyntaxError(${JSON.stringify(`${file}, line ${error.line}: ${error.text}`)});`
      : javaScript;
  });
}

async function failingDemonstration(work: Work): Promise<{ place: Place; because: string } | undefined> {
  const { compilation } = work;
  // After a syntax error, parts of a class may seem to stand outside it.
  if (compilation.problems.some(({ kind }) => kind === 'syntax')) return undefined;
  const spare = compilation.scripts.flatMap(spareStatements).filter(({ node }) => node.getText() !== ';');
  if (spare.length === 0) return undefined;
  const among = (places: readonly (Place | undefined)[]): Place | undefined =>
    spare.find((statement) => places.some((place) => place && isWithin(place, statement)));
  const needingNode = among(compilation.advice.filter(({ needsNode }) => needsNode));
  if (needingNode) return { place: needingNode, because: 'needs Node or a library' };

  const { modules } = compilation.program;
  const loading = {
    files: modules.map(({ file }) => file),
    target: 'student',
    seed: 1,
    forgivesExports: work.settings.assignment.isBuiltIn,
  } as const;
  const { failure } = await runTests(modules, loading, { usage: work.usage });
  const crash = failure?.fault && work.crashOf(failure.fault);
  const slow = compilation.scripts.map(firstThatRuns).find(Boolean);
  // The files are loaded for each criterion, so a long trial run is left out even if it ends.
  if (!crash) {
    return slow && work.usage.steps > LOADING_STEPS / 100
      ? { place: slow, because: 'runs for too long' }
      : undefined;
  }
  const place = among([crash.place, ...(crash.callers ?? [])]) ?? (ranOut(crash) ? slow : undefined);
  return (
    place && { place, because: ranOut(crash) ? 'runs for too long' : `stops with an error (${crash.text})` }
  );
}
