import { randomUUID } from 'node:crypto';
import type { Assignment } from '../../assignment/assignment';
import type { Submission } from '../../files/submission';
import { type Compilation, compile, withScripts } from '../../judge/compile/compile';
import { spareStatements, withoutDemonstration } from '../../judge/compile/demonstration';
import { type Place, samePlace } from '../../judge/compile/places';
import { sourceLines } from '../../judge/locate/pointers';
import { bundled } from '../../package';
import type { SourceLine } from '../../result';
import type { Trouble } from './protocol';

/** One compilation of the submission, as a script for the browser's worker. */
export class Build {
  readonly id = randomUUID();
  readonly script: string;
  private readonly compilation: Compilation;
  /** The line of the script on which each module begins. */
  private readonly starts: Place[] = [];

  constructor(assignment: Assignment, { files }: Submission) {
    // The page cannot wait to see whether a demonstration ends, so it runs none that makes a cell or a board.
    const makesObjects = /\b(Cell|Life(Board|Cell|Grid)|require|main)\b/;
    this.compilation = withScripts(compile(assignment, files), (script) => {
      const first = spareStatements(script).find(
        ({ node }) => makesObjects.test(node.getText()) || /^(while|\w+\(\);)/.test(node.getText()),
      );
      return first ? withoutDemonstration(script, first) : script.javaScript;
    });
    const { modules } = this.compilation.program;
    // The worker may load nothing, so it is one script. The student's code comes last, outside our names' scope.
    const start = `${bundled('viewer-worker')}.seal()`;
    let script = `${start}(${assignment.id === 'life-grid'}, [`;
    for (const { file, imports, code } of modules) {
      script += `{ file: ${JSON.stringify(file)}, imports: ${JSON.stringify(imports)}, factory:\n`;
      this.starts.push({ file, line: script.split('\n').length });
      script += `${code} },\n`;
    }
    this.script = `${script}]);\n`;
  }

  get loops(): number {
    return this.compilation.program.loops.length;
  }

  get problems(): Trouble[] {
    const { problems, advice } = this.compilation;
    const isExplained = problems[0]?.kind === 'syntax' && advice.length > 0;
    return isExplained
      ? advice.map((each) => ({ message: `${each.message} ${each.hint}`, source: this.sourceAt(each) }))
      : problems.map((problem) => ({
          message: advice.find((each) => samePlace(each, problem))?.message ?? problem.text,
          source: this.sourceAt(problem),
        }));
  }

  lineOfLoop(loop: number): SourceLine | undefined {
    return this.sourceAt(this.compilation.program.loops[loop]);
  }

  /** The student's innermost line in a stack trace of the worker's script. */
  lineOfStack(stack: string): SourceLine | undefined {
    const frames = [...stack.matchAll(/worker\.js[^:\s]*:(\d+):(\d+)/g)].flatMap(([, line, column]) => {
      const start = this.starts.findLast((each) => each.line <= Number(line));
      return start ? [`student/${start.file}:${Number(line) - start.line + 1}:${column}`] : [];
    });
    return this.sourceAt(this.compilation.locate(frames.join('\n'))[0]);
  }

  /** Where a method is declared, for an error that comes of what it gave back and so has no line of its own. */
  lineOfMethod(name: string): SourceLine | undefined {
    const methods = this.compilation.outline.classes.flatMap((each) => each.methods);
    return this.sourceAt(methods.find((method) => method.name === name));
  }

  private sourceAt(place: Place | undefined): SourceLine | undefined {
    return place && sourceLines([place], this.compilation.files)[0];
  }
}
