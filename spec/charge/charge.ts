// Outcomes in, verdicts out. Nothing here runs student code, and the order of the input changes nothing.
import { methodAt, samePlace } from '../observe/outline';
import type { Source } from '../observe/source';
import type { Crash } from '../observe/subject';
import type { Outcome, Outcomes } from '../suite/outcome';
import { sourceErrorBehind } from './compiler';
import { CHARGING_ORDER, METHOD_OWNERS, PROVIDED_BY, RULES, THE_STEP, WHOLE_GAME } from './tables';
import type { Verdict, Verdicts } from './verdict';

type Blocked = Extract<Outcome, { status: 'blocked' }>;

/** Charges each mistake to one criterion, and blocks the others that it hides. */
export function charge(outcomes: Outcomes, source: Source): Verdicts {
  const verdicts = new Map<string, Verdict>();
  const unobserved = new Map<string, Blocked>();
  for (const id of [...outcomes.keys()].sort(byChargingOrder)) {
    const outcome = worstOf(outcomes.get(id) ?? []);
    if (outcome.status === 'blocked') unobserved.set(id, outcome);
    verdicts.set(id, { ...('finding' in outcome ? outcome.finding : {}), status: outcome.status });
  }
  const charging = new Charging(verdicts, source);
  charging.forgiveCarryOver();
  for (const id of charging.failures().filter((each) => !isWholeGame(each))) charging.blockIfRepeated(id);
  for (const id of charging.failures().filter(isWholeGame)) charging.followStep(id);
  for (const [id, outcome] of unobserved) charging.blockUnobserved(id, outcome, unobserved);
  charging.nameFailures();
  return verdicts;
}

function byChargingOrder(a: string, b: string): number {
  const rank = (id: string): number => (CHARGING_ORDER as readonly string[]).indexOf(id) + 1 || Infinity;
  return rank(a) - rank(b) || (a < b ? -1 : 1);
}

function isWholeGame(id: string): boolean {
  return (WHOLE_GAME as readonly string[]).includes(id);
}

function worstOf(outcomes: readonly Outcome[]): Outcome {
  const firstOf = (status: Outcome['status']): Outcome | undefined =>
    outcomes.filter((each) => each.status === status)[0];
  return firstOf('fail') ?? firstOf('blocked') ?? firstOf('review') ?? { status: 'pass' };
}

class Charging {
  constructor(
    private readonly verdicts: Map<string, Verdict>,
    private readonly source: Source,
  ) {}

  /** The criteria that fail so far, in charging order. */
  failures(): string[] {
    return [...this.verdicts.keys()].filter((id) => this.fails(id));
  }

  /** A count or a next state that is left over is charged to the narrower criterion, if one has seen it. */
  forgiveCarryOver(): void {
    const isCharged =
      this.fails('plan-is-pure') || RULES.some((id) => this.get(id).diagnosis === 'stale-next-state');
    if (isCharged && this.get('simultaneous-update').isCarriedOver) {
      this.verdicts.set('simultaneous-update', { status: 'pass' });
    }
  }

  /** A failure that only repeats another criterion's mistake is blocked by that criterion. */
  blockIfRepeated(id: string): void {
    if (id === 'compiles') return;
    const verdict = this.get(id);
    const candidates = [
      sourceErrorBehind(this.source, id, verdict),
      verdict.crash && this.ownerOf(verdict.crash),
      ...(verdict.methodsUsed ?? []).map((method) => METHOD_OWNERS.get(method)),
      verdict.cause && this.failures().find((other) => this.get(other).cause === verdict.cause),
    ];
    const blockedBy = candidates.find(
      (other) => other && other !== id && this.isLost(other) && this.get(other).blockedBy !== id,
    );
    if (blockedBy) this.verdicts.set(id, { status: 'blocked', blockedBy });
  }

  /** A whole game that goes wrong follows from a wrong step, unless it shows another mistake. */
  followStep(id: string): void {
    const verdict = this.get(id);
    const sharing = this.failures().filter(
      (other) => this.get(other).diagnosis === 'shared-cells' && !isWholeGame(other),
    );
    const failed = [...sharing.slice(0, 1), ...THE_STEP.filter((step) => this.fails(step))];
    const isOwnMistake =
      !verdict.crash &&
      verdict.diagnosis &&
      failed.every((step) => this.get(step).diagnosis !== verdict.diagnosis);
    if (failed.length === 0 || isOwnMistake || verdict.crash?.kind === 'stub') {
      return this.blockIfRepeated(id);
    }
    const followsFrom =
      failed.find((step) => samePlace(this.get(step).crash?.place, verdict.crash?.place)) ?? failed[0];
    const diagnosis =
      verdict.diagnosis ?? (failed.length === 1 ? this.get(followsFrom).diagnosis : undefined);
    const blockedBy = sourceErrorBehind(this.source, id, { ...verdict, diagnosis });
    this.verdicts.set(
      id,
      blockedBy && this.isLost(blockedBy)
        ? { status: 'blocked', blockedBy }
        : { ...verdict, diagnosis, followsFrom },
    );
  }

  /** A check that could not run is blocked by whatever should have provided what it needed. */
  blockUnobserved(id: string, { need, crash }: Blocked, unobserved: ReadonlyMap<string, Blocked>): void {
    const providers = PROVIDED_BY[need].filter((each) => each !== id && this.verdicts.has(each));
    const candidates = [
      ...(crash ? [sourceErrorBehind(this.source, id, { crash }), this.ownerOf(crash)] : []),
      ...providers,
    ];
    const blockedBy =
      candidates.find((other) => other && this.isLost(other) && !unobserved.has(other)) ??
      this.failures().find((other) => !isWholeGame(other) && other !== 'private-fields');
    if (blockedBy) return void this.verdicts.set(id, { status: 'blocked', blockedBy });
    // No check has caught the mistake, but the need is not met, and that is the provider's failure.
    const provider = providers.find((each) => each !== 'cell-grid') ?? id;
    this.verdicts.set(id, { status: 'blocked', blockedBy: provider });
    this.verdicts.set(provider, { status: 'fail', crash, message: `Your code does not give ${need}.` });
  }

  /** Makes whatever is blocked name a criterion that failed, and not one that is blocked in its turn. */
  nameFailures(): void {
    for (const [id, { status, blockedBy }] of this.verdicts) {
      let cause = blockedBy;
      for (let hops = 0; cause && !this.fails(cause) && hops < this.verdicts.size; hops++) {
        cause = this.get(cause).blockedBy;
      }
      if (status === 'blocked') this.verdicts.set(id, { status, blockedBy: cause });
    }
  }

  /** Of the criteria that crash on this line, the one to charge. */
  private ownerOf({ place }: Crash): string | undefined {
    const crashing = this.failures().filter((id) => samePlace(this.get(id).crash?.place, place));
    const owner = place && METHOD_OWNERS.get(methodAt(this.source.outline, place)?.name);
    return crashing.find((id) => id === owner) ?? crashing[0];
  }

  private get(id: string): Verdict {
    return this.verdicts.get(id) ?? { status: 'pass' };
  }

  private fails(id: string): boolean {
    return this.get(id).status === 'fail';
  }

  /** Whether it fails, or is already known to be blocked by one that does. */
  private isLost(id: string): boolean {
    return this.fails(id) || this.get(id).blockedBy !== undefined;
  }
}
