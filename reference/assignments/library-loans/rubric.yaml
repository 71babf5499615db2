assignment: library-loans
title: Library loans
notes: README.md
starter: starter
solution: solution
provided: [rules.ts]
points: { compiles: 5, signatures: 5, private-fields: 5 }
criteria:
  - { id: books, title: Books and their copies, points: 10, tests: checks/books.test.ts }
  - { id: members, title: Members, points: 15, tests: checks/members.test.ts }
  - { id: catalogue, title: The catalogue, points: 10, tests: checks/catalogue.test.ts, needs: [books] }
  - { id: lending, title: Lending, points: 15, tests: checks/lending.test.ts, needs: [catalogue, members] }
  - { id: returns, title: Giving a book back, points: 10, tests: checks/returns.test.ts, needs: [lending] }
  - { id: fines, title: Fines, points: 15, tests: checks/fines.test.ts, needs: [returns] }
  - {
      id: renewals,
      title: Renewals,
      points: 10,
      tests: checks/renewals.test.ts,
      needs: [lending],
      hidden: true,
    }
mistakes:
  - { in: mistakes/no-loan-limit, is: a library that lends a member any number of books }
  - { in: mistakes/uncapped-fine, is: a fine that grows without limit }
