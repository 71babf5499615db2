import * as letters from './letters'

const GAPS = /[ \t\n]+/
const table = new Map<string, number>()

function splitWords(s: string) {
  return s.split(GAPS).map(w => letters.clean(w)).filter(w => w != '')
}

function countWords(s: string) {
  for (const w of splitWords(s)) {
    table.set(w, 1 + (table.get(w) || 0))
  }
  return table
}

function commonest(s: string) {
  const rows = [...countWords(s).entries()]
  if (rows.length === 0) return undefined
  return rows.reduce((best, row) => (row[1] > best[1] ? row : best))[0]
}

export { splitWords, countWords, commonest, GAPS }
