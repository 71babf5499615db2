import ts from 'typescript';
import type { Assignment } from '../../spec/assignment/assignment';
import { area } from '../../spec/life/board';
import type { Trace } from '../../spec/locate/suspects';
import { isWithin, type Statement } from '../../spec/observe/outline';
import { attempt, callsOf, type Scenario, type Trial } from '../../spec/observe/scenario';
import type { Compilation } from '../compile/compile';
import { uninstrumented } from '../compile/instrument';
import type { Module } from '../compile/program';
import { placeIn, syntaxOf, type Script } from '../compile/script';
import { descendants } from '../compile/syntax';
import { inserting, withChanges } from '../compile/text-change';
import { TRIAL_BUDGET } from '../sandbox/budget';
import { sandboxFor, type Sandbox } from '../sandbox/sandbox';
import { withEdit, type Candidate } from './candidates';

const MOST_CALLS_TRACED = 40;
/** How many times more steps a run may take with the counters. */
const COST_OF_COUNTING = 4;

/** Runs scenarios on variants of one program, in one sandbox and on a small budget. */
export class TrialRunner {
  readonly sandbox: Sandbox;
  private readonly plain: readonly Module[];

  constructor(
    private readonly assignment: Assignment,
    private readonly compilation: Compilation,
  ) {
    this.plain = compilation.scripts.map((script) => moduleOf(script));
    this.sandbox = sandboxFor(
      assignment,
      { ...compilation, program: { modules: this.plain, loops: [] } },
      TRIAL_BUDGET,
    );
  }

  /** Uses the program as it is, or with one edit. */
  use(candidate?: Candidate): void {
    const script = candidate && withEdit(this.assignment, candidate);
    this.sandbox.replace(
      this.plain.map((module) => (module.file === script?.file ? moduleOf(script) : module)),
    );
  }

  attempt(scenario: Scenario): Trial {
    return attempt(this.sandbox, scenario);
  }

  /** Runs a scenario with a counter on each statement, to see which run in each of its operations. */
  trace(scenario: Scenario): Trace {
    const statements = this.compilation.statements();
    const numbered = (script: Script): string => {
      const counters = descendants(syntaxOf(script))
        .filter(isCounted)
        .flatMap((node) => {
          const place = placeIn(script, node.getStart());
          const onLine = place
            ? statements.flatMap((each, number) =>
                each.line === place.line && isWithin(place, each) ? [number] : [],
              )
            : [];
          const counting = onLine.map((number) => `$ran[${number}]=1;`).join('');
          return ts.isBlock(node.parent) ||
            ts.isSourceFile(node.parent) ||
            ts.isCaseOrDefaultClause(node.parent)
            ? [inserting(node.getStart(), counting)]
            : [inserting(node.getStart(), `{${counting}`), inserting(node.end, '}')];
        });
      return `var $all=globalThis.__coverage__??={},$ran=new Proxy({},{set:(_,at)=>($all[at]=($all[at]??0)+1,true)});${withChanges(script.javaScript, counters)}`;
    };
    this.sandbox.replace(
      this.compilation.scripts.map((script) => moduleOf({ ...script, javaScript: numbered(script) })),
    );
    const [calls, trace] = [callsOf(scenario).slice(0, MOST_CALLS_TRACED), new Map<string, Set<Statement>>()];
    let earlier = JSON.parse(this.sandbox.coverage()) as Record<string, number>;
    for (const [index, [operation]] of calls.entries()) {
      const { crash } = this.sandbox.run(calls.slice(0, index + 1), area(scenario.size) * COST_OF_COUNTING);
      const counts = JSON.parse(this.sandbox.coverage()) as Record<string, number>;
      const ran = statements.filter((_, number) => counts[number] !== earlier[number]);
      trace.set(operation, new Set([...(trace.get(operation) ?? []), ...ran]));
      earlier = counts;
      if (crash) break;
    }
    return trace;
  }
}

function moduleOf({ file, imports, javaScript }: Script): Module {
  return { file, imports, loopCount: 0, code: uninstrumented(javaScript) };
}

function isCounted(node: ts.Node): boolean {
  return (
    ts.isStatement(node) &&
    !ts.isBlock(node) &&
    !ts.isFunctionDeclaration(node) &&
    !ts.isLabeledStatement(node.parent)
  );
}
