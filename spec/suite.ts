import type { Assignment } from './assignment';
import type { Exam } from './exam';
import { Judgement, type Verdict } from './verdict';

/** Begins an exam of the submission in hand. The harness puts one on mocha's root context, as `examine`. */
export type Examine = (assignment: Assignment) => Exam | Promise<Exam>;

/** Declares the mocha suite of an assignment. Its criteria are judged in the order written. */
export function describeAssignment(assignment: Assignment, criteria: () => void): void {
  describe(assignment.id, () => {
    before(async function () {
      this.exam = await (this.examine as Examine)(assignment);
    });
    criteria();
  });
}

/** Declares one check. A criterion holds when all of its checks do. */
export function criterion(id: string, sentence: string, check: (exam: Exam) => void): void {
  it(`${id}: ${sentence}`, async function () {
    const exam = this.exam as Exam;
    const verdict = exam.record(id, await exam.subject.guard(() => judge(exam, check)));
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
