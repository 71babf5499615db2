import type { Assignment } from './assignment';
import { blockingProblem, namingStub } from './checks/source';
import { samePlace, type Subject } from './subject';
import type { Verdict } from './verdict';

/** One submission on its way through the suites. */
export class Exam {
  private readonly reached = new Map<string, Verdict>();

  constructor(
    readonly assignment: Assignment,
    readonly subject: Subject,
    readonly seed: number,
  ) {}

  /** The verdict so far. */
  verdict(criterion: string): Verdict | undefined {
    return this.reached.get(criterion);
  }

  /** Whether a criterion that has been judged failed or was blocked. */
  lost(criterion: string): boolean {
    const status = this.verdict(criterion)?.status;
    return status === 'fail' || status === 'blocked';
  }

  /** Notes the verdict of one check. A criterion keeps the first of its checks that it lost. */
  record(criterion: string, verdict: Verdict): Verdict {
    const charged = this.chargeOnce(criterion, namingStub(this.subject, verdict));
    if (!this.lost(criterion) && (charged.status !== 'pass' || !this.reached.has(criterion))) {
      this.reached.set(criterion, charged);
    }
    return charged;
  }

  /** The final verdicts, in which whatever is blocked names a criterion that failed. */
  verdicts(): Map<string, Verdict> {
    const final = new Map(this.reached);
    for (const [id, verdict] of final) {
      if (verdict.status !== 'blocked') continue;
      const blockedBy = failureBehind(id, final);
      final.set(id, { ...verdict, blockedBy, status: blockedBy ? 'blocked' : 'fail' });
    }
    return final;
  }

  /** A failure that only repeats another criterion's mistake is blocked by that criterion. */
  private chargeOnce(criterion: string, verdict: Verdict): Verdict {
    if (verdict.status !== 'fail' || criterion === 'compiles') return verdict;
    const blockedBy = blockingProblem(this.subject, criterion, verdict) ?? this.sameCrash(verdict);
    return blockedBy && blockedBy !== criterion ? { ...verdict, status: 'blocked', blockedBy } : verdict;
  }

  private sameCrash({ crash, followsFrom }: Verdict): string | undefined {
    if (!crash || (followsFrom && crash.kind !== 'stub')) return undefined;
    if (crash.kind === 'missing' || crash.operation === 'load') return 'signatures';
    const failures = [...this.reached].filter(([, { status }]) => status === 'fail');
    return failures.find(([, earlier]) => samePlace(earlier.crash?.place, crash.place))?.[0];
  }
}

function failureBehind(criterion: string, verdicts: Map<string, Verdict>): string | undefined {
  const passed = new Set<string>();
  for (let id: string | undefined = criterion; id && !passed.has(id); id = verdicts.get(id)?.blockedBy) {
    if (verdicts.get(id)?.status === 'fail') return id;
    passed.add(id);
  }
  return undefined;
}
