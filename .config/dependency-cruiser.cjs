// No file imports another in a circle, types included, and no folder does.
module.exports = {
  forbidden: [
    { name: 'no-circle-of-files', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-circle-of-folders', severity: 'error', scope: 'folder', from: {}, to: { circular: true } },
  ],
  options: {
    includeOnly: '^(harness|spec)/',
    exclude: ['\\.(test|e2e)\\.ts$', '^harness/(testing|handout/project-files)/'],
    tsPreCompilationDeps: true,
  },
};
