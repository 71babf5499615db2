// An assignment with the parts of TypeScript that a course on data structures uses.
import { join } from 'node:path';
import { expect } from 'chai';
import { edited, folderOf } from '../dev/testing/files';
import { criterionIn, gradingTests, losses } from '../dev/testing/grading';

const RIGHT = {
  'Queue.ts': `export enum Kind { Plain, Bounded }
export interface Named { name: string }
export class EmptyError extends Error {
  constructor() { super('empty'); }
}
class Link<T> { next: Link<T> | null = null; constructor(readonly value: T) {} }
export class Queue<T> {
  protected head: Link<T> | null = null;
  add(value: T): this {
    let last = this.head;
    while (last?.next) last = last.next;
    if (last) last.next = new Link(value);
    else this.head = new Link(value);
    return this;
  }
  take(): T {
    if (this.head === null) throw new EmptyError();
    const { value } = this.head;
    this.head = this.head.next;
    return value;
  }
  first(): Link<T> | null { return this.head; }
  set front(value: T) { this.head = new Link(value); }
  async takeLater(): Promise<T> {
    await Promise.resolve();
    return this.take();
  }
  *[Symbol.iterator](): Iterator<T> {
    let at = this.head;
    while (at !== null) {
      yield at.value;
      at = at.next;
    }
  }
}`,
};
const test = (body: string) =>
  `import { expect } from 'chai'; import { EmptyError, Queue } from '../src/Queue'; it('works', async () => { ${body} });`;
const folder = folderOf({
  'starter/src/Queue.ts': RIGHT['Queue.ts'],
  'checks/order.test.ts': test('expect([...new Queue().add(1).add(2)]).to.deep.equal([1, 2]);'),
  'checks/empty.test.ts': test('expect(() => new Queue().take()).to.throw(EmptyError);'),
  'checks/later.test.ts': test('expect(await new Queue().add(1).takeLater()).to.equal(1);'),
  'long/long.test.ts': test('const queue = new Queue(); for (let n = 0; n < 7000; n++) queue.add(n);'),
  'rubric.yaml': `assignment: queue
starter: starter
points: { compiles: 1, signatures: 1, private-fields: 1 }
criteria:
${['order', 'empty', 'later'].map((id) => `  - { id: ${id}, points: 1, tests: checks/${id}.test.ts }`).join('\n')}`,
  'long.yaml':
    'assignment: queue\nstarter: starter\ncriteria: [{ id: long, points: 1, tests: long/long.test.ts }]',
});

describe('a linked queue', () => {
  const grading = gradingTests({ rubric: join(folder, 'rubric.yaml') });

  grading(
    'may give `this`, use a class of its own, and keep a protected field of the starter',
    RIGHT,
    (result) => expect(losses(result)).to.deep.equal({}),
  );

  gradingTests({ rubric: join(folder, 'long.yaml') })(
    'may be slow, where Node would pass it',
    RIGHT,
    (result) => expect(criterionIn(result, 'long').message).to.equal(undefined),
  );

  for (const [change, wanted] of [
    [['Plain, ', ''], 'Plain in the enum Kind'],
    [['name: string', ''], 'the type Named'],
    [['set front(value: T)', 'get front(): T { throw 0; } other(value: T)'], 'setter front'],
    [["extends Error {\n  constructor() { super('empty'); }", '{'], 'fits the type Error'],
  ] as const) {
    grading(`needs ${wanted}`, edited(RIGHT, [...change]), (result) =>
      expect(criterionIn(result, 'signatures').message).to.include(wanted),
    );
  }

  grading(
    'shows the class of the error that was expected',
    edited(RIGHT, ['new EmptyError()', 'new Error()']),
    (result) =>
      expect(criterionIn(result, 'empty').evidence?.code).to.include('queue.take()).to.throw(EmptyError);'),
  );

  grading(
    'awaits a call, and leaves out the calls within it',
    edited(RIGHT, ['return this.take();', 'this.take(); return 0 as T;']),
    (result) =>
      expect(criterionIn(result, 'later').evidence?.code).to.match(
        /add\(1\);\nexpect\(await queue\.takeLater\(\)\)\.to\.equal\(1\);$/,
      ),
  );

  grading(
    'shows the line that throws, and not the class of the error',
    edited(RIGHT, ['return this.take();', 'throw new EmptyError();']),
    (result) =>
      expect(criterionIn(result, 'later').evidence?.source?.map(({ text }) => text)).to.include(
        'throw new EmptyError();',
      ),
  );

  grading('finds the walk that never moves on', edited(RIGHT, ['at = at.next;', '']), (result) =>
    expect(criterionIn(result, 'order').evidence?.source?.[0].note).to.include('With a little more code'),
  );
});
