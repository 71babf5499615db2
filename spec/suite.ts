import type { Assignment } from './assignment';
import type { Exam } from './exam';
import { Judgement, type Verdict } from './verdict';

/** What the harness puts on mocha's root context. */
export interface Examiner {
  /** Begins an exam of the submission in hand. */
  examine(assignment: Assignment): Promise<Exam>;
  /** Called before each check, so that the sandbox can replace what the last one used up. */
  refresh(): Promise<void>;
}

/** Declares the mocha suite of an assignment. Its criteria are judged in the order written. */
export function describeAssignment(assignment: Assignment, criteria: () => void): void {
  describe(assignment.id, () => {
    before(async function () {
      this.exam = await (this.examiner as Examiner).examine(assignment);
    });
    beforeEach(function () {
      return (this.examiner as Examiner).refresh();
    });
    criteria();
  });
}

/** Declares one check. A criterion holds when all of its checks do. */
export function criterion(id: string, sentence: string, check: (exam: Exam) => void): void {
  it(`${id}: ${sentence}`, function () {
    const exam = this.exam as Exam;
    const verdict = exam.record(
      id,
      exam.subject.guard(() => judge(exam, check)),
    );
    if (verdict.status === 'blocked') this.skip();
    if (verdict.status === 'fail') throw new Judgement(verdict);
  });
}

function judge(exam: Exam, check: (exam: Exam) => void): Verdict {
  try {
    check(exam);
    return { status: 'pass' };
  } catch (error) {
    if (error instanceof Judgement) return error.verdict;
    throw error;
  }
}
