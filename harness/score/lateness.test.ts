import { expect } from 'chai';
import { lifeBoard } from '../../spec/life-board/assignment';
import { latenessOf, type Timing } from './lateness';
import { defaultRubric } from './rubric';
import { TimeError, timeIn } from './times';

const timezone = 'America/New_York';
const rubricDue = (due: string) => ({
  ...defaultRubric(lifeBoard),
  timezone,
  due: timeIn(due, timezone),
  late: { perDay: 10, graceMinutes: 15, mostDays: 3 },
});

describe('lateness', () => {
  // The clocks there go back on 1 November 2026, and forward on 8 March.
  const rows: [string, Timing, number | null][] = [
    ['2026-10-31 20:00', { submittedAt: '2026-10-31T20:15:00' }, 0],
    ['2026-10-31 20:00', { submittedAt: '2026-10-31T20:15:01' }, 1],
    ['2026-10-31 20:00', { submittedAt: '2026-11-01T19:59' }, 1],
    ['2026-10-31 20:00', { submittedAt: '2026-11-02 00:59:00.123456000 Z' }, 1],
    ['2026-10-31 20:00', { submittedAt: '2026-11-01T17:30:00.000000-08:00' }, 2],
    ['2026-03-07 20:00', { submittedAt: '2026-03-08T20:30' }, 2],
    [
      '2026-10-31 20:00',
      { submittedAt: '2026-11-03T12:00', extension: timeIn('2026-11-02 20:00', timezone) },
      1,
    ],
    ['2026-10-05 20:00', { minutesLate: 51 * 60 }, 3],
    [
      '2026-10-05 20:00',
      { minutesLate: 51 * 60, hasExtensionInLms: true, extension: timeIn('2026-10-08', timezone) },
      null,
    ],
    ['2026-10-05 20:00', { minutesLate: 51 * 60, extension: timeIn('2026-10-08', timezone) }, 0],
    ['2026-10-05 20:00', { late: true }, null],
    ['2026-10-05 20:00', { submittedAt: '5.10.2026 2130' }, null],
    ['2026-10-05 20:00', { late: true, override: { points: 2, reason: '' } }, 2],
  ];
  for (const [due, timing, days] of rows) {
    it(`due ${due}, ${JSON.stringify(timing)} is ${days} days`, () => {
      const { days: found = 0, penalty = 0 } = latenessOf(timing, rubricDue(due)) ?? {};
      expect([found, penalty]).to.deep.equal([days, (days ?? 0) * 10]);
    });
  }

  for (const written of [
    '2026-11-13 20:00',
    '2026/11/13 20:00:00',
    '11/13/2026 8:00 PM',
    '13.11.2026 20:00',
    '11/13/26 20:00',
    '13-Nov-26 20:00',
    'Nov 13, 2026 at 8pm',
    'Friday, 13 November 2026, 8:00 PM',
    '2026-11-14T01:00Z',
  ]) {
    it(`reads ${written}`, () =>
      expect(new Date(timeIn(written, timezone)).toISOString()).to.equal('2026-11-14T01:00:00.000Z'));
  }

  for (const [written, cause] of [
    ['11/02/2026 20:00', 'could mean 2026-11-02 or 2026-02-11'],
    ['46328.83', 'not a date'],
    ['2026-02-30', 'not a date'],
    ['2026-02-03 25:00', 'no time that exists'],
  ]) {
    it(`refuses ${written}`, () => expect(() => timeIn(written, timezone)).to.throw(TimeError, cause));
  }
});
