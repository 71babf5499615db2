import type { CriterionResult, Result } from '../result';
import { markup, type Markup } from './markup';
import { noticesOf } from './notices';
import { criterionText } from './text';

/** One test case for each criterion. A blocked one is skipped, beside the failure that blocks it. Times are 0, so that the same work gives the same report. */
export function junitReport(result: Result): string {
  const { assignment, criteria, score, maxScore } = result;
  const count = (status: string): number => criteria.filter((each) => each.status === status).length;
  const totals = markup`name="${assignment}" tests="${criteria.length}" failures="${count('fail')}" errors="0" time="0"`;
  const notes = noticesOf(result).join('\n');
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${totals}>
  <testsuite ${totals} skipped="${count('blocked')}">
    <properties>${properties('', score, maxScore)}${criteria.map(({ id, points, maxPoints }) => properties(`${id}.`, points, maxPoints))}</properties>
${criteria.map((criterion) => testCase(result, criterion))}    <system-out>${notes}</system-out>
  </testsuite>
</testsuites>
`.toString();
}

/** Jenkins's schema allows properties only on a suite. */
function properties(prefix: string, points: number, maxPoints: number): Markup {
  return markup`<property name="${prefix}points" value="${points}"/><property name="${prefix}maxPoints" value="${maxPoints}"/>`;
}

function testCase({ assignment }: Result, criterion: CriterionResult): Markup {
  const { id, status, message, diagnosis } = criterion;
  const outcomes = {
    pass: message && markup`<system-out>${message}</system-out>`,
    fail: markup`<failure message="${message}" type="${diagnosis ?? 'fail'}">${criterionText(criterion)}</failure>`,
    blocked: markup`<skipped message="${message}"/>`,
    review: markup`<system-out>${criterionText(criterion)}</system-out>`,
  };
  return markup`    <testcase classname="${assignment}" name="${id}" time="0">${outcomes[status]}</testcase>\n`;
}
