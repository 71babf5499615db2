import type { Assignment } from '../../spec/assignment';
import type { Exam } from '../../spec/exam';
import type { Examiner } from '../../spec/suite';
import type { Compilation } from '../compile/compile';
import { stockMachines } from '../sandbox/machine';
import { QuickJsEngine } from '../sandbox/quickjs';
import { Sandbox } from '../sandbox/sandbox';

export function sandboxFor(assignment: Assignment, compilation: Compilation): Sandbox {
  return new Sandbox(compilation, () => QuickJsEngine.running(assignment, compilation.program));
}

/** What the suites find on mocha's root context. */
export function examinerOf(examine: (assignment: Assignment) => Exam | Promise<Exam>): Examiner {
  return { examine: async (assignment) => examine(assignment), refresh: stockMachines };
}
