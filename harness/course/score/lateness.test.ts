import { expect } from 'chai';
import { TimeError, timeIn } from '../../assignment/times';
import { builtInRubric } from '../../built-ins';
import { moodleTiming } from '../intake/downloads/moodle-status';
import { lastHandIn, latenessOf, type Timing } from './lateness';

const timezone = 'America/New_York';
const rubricDue = (due: string) => ({
  ...builtInRubric('life-board'),
  timezone,
  due: timeIn(due, timezone),
  late: { perDay: 10, graceMinutes: 15, mostDays: 3 },
});

const moodle = (status: string, modified = '-') => moodleTiming(`Submitted - ${status} -`, modified);

describe('lateness', () => {
  // The clocks there go back on 1 November 2026, and forward on 8 March.
  const rows: [string, Timing, number | null][] = [
    ['2026-10-31 20:00', { submittedAt: '2026-10-31T20:15:59' }, 0],
    ['2026-10-31 20:00', { submittedAt: '2026-10-31T20:16:00' }, 1],
    ['2026-10-31 20:00', { submittedAt: '2026-11-01T19:59' }, 1],
    ['2026-10-31 20:00', { submittedAt: '2026-11-02 00:59:00.123456000 Z' }, 1],
    ['2026-10-31 20:00', { submittedAt: '2026-11-01T17:30:00.000000-08:00' }, 2],
    ['2026-03-07 20:00', { submittedAt: '2026-03-08T20:30' }, 2],
    [
      '2026-10-31 20:00',
      { submittedAt: '2026-11-03T12:00', extension: timeIn('2026-11-02 20:00', timezone) },
      1,
    ],
    ['2026-10-05 20:00', { moodle: moodle('2 days 3 hours late') }, 3],
    [
      '2026-10-05 20:00',
      {
        moodle: moodle('2 days 3 hours late - Extension granted until: Monday, 5 October 2026, 9:00 PM'),
        extension: timeIn('2026-10-08', timezone),
      },
      null,
    ],
    [
      '2026-10-05 20:00',
      { moodle: moodle('2 days 3 hours late'), extension: timeIn('2026-10-08', timezone) },
      0,
    ],
    ['2026-10-05 20:00', { late: true }, null],
    ['2026-10-05 20:00', { moodle: moodle('En retard de 40 min 20 s', 'lundi 5 octobre 2026, 20:40') }, 1],
    ['2026-10-05 20:00', { moodle: moodle('15 mins 20 secs late', 'Monday, 5 October 2026, 8:15 PM') }, 0],
    ['2026-10-05 20:00', { moodle: moodle('1 day late') }, null],
    ['2026-10-05 20:00', { moodle: moodle('23 hours 59 mins late') }, 1],
    ['2026-10-05 20:00', { moodle: moodle('2 gün 3 saat geç') }, null],
    ['2026-10-05 20:00', { moodle: moodle('', 'Monday, 12 October 2026, 8:40 PM') }, null],
    ['2026-10-05 20:00', { moodle: moodle('', 'martes, 6 de octubre de 2026, 10:40') }, null],
    ['2026-10-05 20:00', { moodle: moodle('', '2026年 10月 6日(火曜日) 10:40') }, null],
    ['2026-10-05 20:00', { moodle: moodle('1 day 3 hours late', 'Sunday, 4 October 2026, 8:40 PM') }, null],
    [
      '2026-10-05 20:00',
      { moodle: moodle('Extension granted until: 13 October 2026, 9:00 PM', '12 October 2026, 8:40 PM') },
      0,
    ],
    [
      '2026-10-05 20:00',
      { moodle: moodle('', '12 October 2026, 8:40 PM'), extension: timeIn('2026-10-13', timezone) },
      0,
    ],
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
    '2026/11/13 20:00:59',
    '11/13/2026 8:00 PM',
    '13.11.2026 20:00',
    '11/13/26 20:00',
    '13-Nov-26 20:00',
    'Nov 13, 2026 at 8pm',
    'Friday, 13 November 2026, 8:00 PM',
    '2026-11-14T01:00Z',
    'Nov 13th 2026 8:00 p.m.',
    '2026-11-14 02:00 Europe/Berlin',
    '2026-11-14 06:30 +0530',
    '2026-11-13 17:00 GMT-8',
  ]) {
    it(`reads ${written}`, () =>
      expect(new Date(timeIn(written, timezone)).toISOString()).to.equal('2026-11-14T01:00:59.000Z'));
  }

  for (const [written, cause] of [
    ['11/02/2026 20:00', 'could mean 2026-11-02 or 2026-02-11'],
    ['46328.83', 'not a date'],
    ['2026-02-30', 'not a date'],
    ['2026-02-03 25:00', 'where the time of day should be'],
    ['Nov 2 2026 at noon', 'not a date'],
    ['2026-11-02 20:00 PST', 'where the time of day should be'],
    ['2026-11-02 evening', 'not a date'],
    ['Tuesday, 2 November 2026', 'not a date'],
    ['2026-11-02 20:00 Mars/Olympus', 'no time that exists'],
  ]) {
    it(`refuses ${written}`, () => expect(() => timeIn(written, timezone)).to.throw(TimeError, cause));
  }

  it('is capped by most-percent', () => {
    const rubric = { ...rubricDue('2026-10-05'), late: { perDay: 10, graceMinutes: 0, mostPercent: 40 } };
    expect(latenessOf({ submittedAt: '2026-10-20T10:00' }, rubric)).to.include({ days: 15, penalty: 40 });
  });

  it('has a last hand-in that allows for most-days, the grace and every extension', () => {
    const [rubric, at] = [rubricDue('2026-10-05 20:00'), (time: string) => timeIn(time, timezone)];
    const inMoodle = [moodle('Extension granted until: Friday, 9 October 2026, 8:00 PM')];
    expect([
      lastHandIn(rubric, [], []),
      lastHandIn(rubric, [at('2026-10-07 20:00')], []),
      lastHandIn(rubric, [], inMoodle),
      lastHandIn({ ...rubric, late: { perDay: 50, graceMinutes: 0 } }, [], []),
      lastHandIn({ ...rubric, late: { perDay: 50, graceMinutes: 0, mostPercent: 50 } }, [], []),
    ]).to.deep.equal([
      ...['08 20:15', '10 20:15', '12 20:15', '06 20:00'].map((day) => at(`2026-10-${day}`)),
      Infinity,
    ]);
  });
});
