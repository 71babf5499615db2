assignment: bank
title: Bank accounts
notes: README.md
starter: starter
solution: solution
provided: [Entry.ts]
points: { compiles: 5, signatures: 5, private-fields: 5, own-tests: 10 }
criteria:
  - { id: opening, title: Opening an account, points: 10, tests: checks/opening.test.ts }
  - { id: deposits, title: Deposits, points: 15, tests: checks/deposits.test.ts, needs: [opening] }
  - { id: withdrawals, title: Withdrawals, points: 15, tests: checks/withdrawals.test.ts, needs: [deposits] }
  - { id: statement, title: The statement, points: 10, tests: checks/statement.test.ts, needs: [withdrawals] }
  - {
      id: transfers,
      title: Transfers,
      points: 15,
      tests: checks/transfers.test.ts,
      needs: [withdrawals],
      hidden: true,
    }
  - { id: style, title: Names and comments, points: 10, manual: true }
mistakes:
  - { in: mistakes/overdraft, is: an account that can be overdrawn }
  - { in: mistakes/shared-statement, is: a statement through which a caller can change the account }
