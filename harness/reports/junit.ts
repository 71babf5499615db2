import type { CriterionResult, Result } from '../score/result';
import { noticesOf } from './feedback';
import { markup, type Markup } from './markup';
import { criterionText } from './text';

/** One test case for each criterion. A blocked one is skipped, beside the failure that blocks it. */
export function junitReport(result: Result): string {
  const { assignment, criteria, score, maxScore } = result;
  const count = (status: string): number => criteria.filter((each) => each.status === status).length;
  const totals = markup`name="${assignment}" tests="${criteria.length}" failures="${count('fail')}" errors="0" skipped="${count('blocked')}"`;
  const notes = noticesOf(result).join('\n');
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${totals}>
  <testsuite ${totals}>
    ${properties(score, maxScore)}
${criteria.map((criterion) => testCase(result, criterion))}    <system-out>${notes}</system-out>
  </testsuite>
</testsuites>
`.toString();
}

function properties(points: number, maxPoints: number): Markup {
  return markup`<properties><property name="points" value="${points}"/><property name="maxPoints" value="${maxPoints}"/></properties>`;
}

function testCase({ assignment }: Result, criterion: CriterionResult): Markup {
  const { id, status, message, diagnosis } = criterion;
  const outcomes = {
    pass: message && markup`<system-out>${message}</system-out>`,
    fail: markup`<failure message="${message}" type="${diagnosis ?? 'fail'}">${criterionText(criterion)}</failure>`,
    blocked: markup`<skipped message="${message}"/>`,
    review: markup`<system-out>${criterionText(criterion)}</system-out>`,
  };
  return markup`    <testcase classname="${assignment}" name="${id}">${properties(criterion.points, criterion.maxPoints)}${outcomes[status]}</testcase>\n`;
}
