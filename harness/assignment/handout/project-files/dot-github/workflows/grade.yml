name: Grade

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - id: install
        run: npm install
      - name: Points for each criterion
        run: npm test -- --format github
      - name: Coverage
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: npm run coverage
      - name: Upload the coverage report
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        uses: actions/upload-artifact@v7
        with:
          name: coverage
          path: coverage
