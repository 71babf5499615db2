assignment: word-tools
title: Word tools
notes: README.md
starter: starter
solution: solution
points: { compiles: 5, signatures: 5 }
criteria:
  - { id: clean, title: Keeping the letters, points: 10, tests: checks/clean.test.ts }
  - { id: reverse, title: Reversing, points: 10, tests: checks/reverse.test.ts, partial: false }
  - {
      id: palindromes,
      title: Palindromes,
      points: 15,
      tests: checks/palindromes.test.ts,
      needs: [clean, reverse],
    }
  - {
      id: splitting,
      title: Splitting into words,
      points: 10,
      tests: checks/splitting.test.ts,
      needs: [clean],
    }
  - { id: counting, title: Counting words, points: 15, tests: checks/counting.test.ts, needs: [splitting] }
  - {
      id: commonest,
      title: The commonest word,
      points: 10,
      tests: checks/commonest.test.ts,
      needs: [counting],
    }
  - {
      id: anagrams,
      title: Anagrams,
      points: 20,
      tests: checks/anagrams.test.ts,
      needs: [clean],
      hidden: true,
    }
mistakes:
  - { in: mistakes/repeated-anagrams, is: a list of anagrams with repeats in it }
  - { in: mistakes/last-wins-ties, is: a tie that goes to the later word }
