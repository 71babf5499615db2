module.exports = {
  forbidden: [
    { name: 'no-circle-of-files', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-circle-of-folders', severity: 'error', scope: 'folder', from: {}, to: { circular: true } },
    {
      name: 'the-general-harness-knows-no-life',
      comment:
        'built-ins.ts lists the built-in assignments, tasks.ts gives a worker their advisor, and view is for Life.',
      severity: 'error',
      from: {
        path: '^harness/',
        pathNot: '^harness/(life/|dev/|built-ins\\.ts|tasks\\.ts|cli/commands/view\\.ts)',
      },
      to: { path: '^(spec|harness/life)/' },
    },
    {
      name: 'the-spec-uses-only-what-an-instructor-may',
      comment: "It imports 'lifegrade/inspect' by that public name, which is not followed here.",
      severity: 'error',
      from: { path: '^spec/' },
      to: { path: '^harness/' },
    },
    {
      name: 'the-game-imports-nothing-of-ours',
      severity: 'error',
      from: { path: '^spec/life/' },
      to: { pathNot: '^spec/life/' },
    },
  ],
  options: {
    includeOnly: '^(harness|spec)/',
    exclude: [
      '\\.(test|e2e)\\.ts$',
      '^harness/(dev/testing|assignment/(handout/project-files|new-assignment))/',
    ],
    tsPreCompilationDeps: true,
  },
};
