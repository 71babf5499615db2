// All that the marking page knows, and its requests to the server.
import type {
  ClassView,
  ListedStudent,
  MarkChange,
  MarkReply,
  MarkRow,
  Reusable,
  StudentView,
} from '../protocol';

/** What the marker is typing. */
export interface Draft {
  row: MarkRow;
  /** The row that it takes the place of, or the one that it changes for all who have it. */
  readonly replaces?: MarkRow;
  readonly everywhere?: Reusable;
}

export class MarkingSession {
  all?: ClassView;
  student?: StudentView;
  /** The student who has been asked for, and may not have come yet. */
  wanted?: string;
  selected?: { file: string; line: number };
  section = '';
  showsAll = false;
  status: { text: string; isError?: boolean } = { text: '' };
  /** By student. What has been typed stays until it is saved or cancelled. */
  readonly drafts = new Map<string, Draft>();
  /** Those who have been on the list stay on it, so that it does not shift under the marker. */
  private readonly everOpen = new Set<string>();
  /** The order in which the reusable rows were first seen, so that each keeps its key. */
  private readonly order: string[] = [];
  private queue = Promise.resolve();
  private pending = 0;

  constructor(private readonly onChange: () => void) {}

  get listed(): ListedStudent[] {
    const inSection = (this.all?.students ?? []).filter(
      ({ section }) => this.section === '' || section === this.section,
    );
    return inSection.filter(
      ({ id, hasRows }) => this.showsAll || hasRows || this.everOpen.has(id) || id === this.wanted,
    );
  }

  get draft(): Draft | undefined {
    return this.drafts.get(this.student?.id ?? '');
  }

  get reusables(): ClassView['reusables'] {
    const rank = (row: Reusable): number => this.order.indexOf(keyOf(row));
    return (this.all?.reusables ?? []).toSorted((a, b) => rank(a) - rank(b));
  }

  get hasUnsavedWork(): boolean {
    return this.pending > 0 || [...this.drafts.values()].some(({ row }) => row.reason !== '');
  }

  /** Does things one after another, so that keys that are pressed quickly each meet the student that they were meant for. */
  inTurn(action: () => unknown): void {
    this.pending++;
    this.queue = this.queue
      .then(action)
      .then(
        () => undefined,
        (error: Error) => void (this.status = { text: error.message, isError: true }),
      )
      .then(() => {
        this.pending--;
        this.onChange();
      });
  }

  async open(id: string | undefined): Promise<void> {
    if (id !== this.student?.id) [this.selected, this.status] = [undefined, { text: '' }];
    this.wanted = id;
    await this.ask('/class', 'The page could not be brought up to date.');
  }

  /** @throws {Error} With the words to show, if it was not saved. */
  async save(change: MarkChange): Promise<void> {
    if ('everywhere' in change && this.order.includes(keyOf(change.everywhere))) {
      this.order.splice(this.order.indexOf(keyOf(change.everywhere)), 0, keyOf(change.becomes));
    }
    await this.ask('/change', 'Not saved.', change).catch(async (error: unknown) => {
      await this.ask('/class', '').catch(() => undefined);
      throw error;
    });
    this.status = { text: `Saved in ${this.all?.marksFile}` };
  }

  private async ask(path: string, failure: string, change?: MarkChange): Promise<void> {
    const request = change && {
      method: 'POST',
      body: JSON.stringify(change),
      headers: { 'Content-Type': 'application/json' },
    };
    const response = await fetch(`${path}?student=${encodeURIComponent(this.wanted ?? '')}`, request).catch(
      () => {
        throw new Error(
          `${failure} The server does not answer. Run "lifegrade mark" again, and then try once more.`,
        );
      },
    );
    if (!response.ok) throw new Error(`${failure} ${await response.text()}`);
    ({ all: this.all, student: this.student } = (await response.json()) as MarkReply);
    for (const { id, isOpen } of this.all.students) if (isOpen) this.everOpen.add(id);
    for (const row of this.all.reusables) if (!this.order.includes(keyOf(row))) this.order.push(keyOf(row));
  }
}

function keyOf({ criterion, points, reason }: Reusable): string {
  return `${criterion} ${Number(points)} ${reason.trim()}`;
}
