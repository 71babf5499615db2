function clean(s: string) {
  let out = ''
  for (const ch of s.toLowerCase()) {
    if (/[a-z]/.test(ch)) out += ch
  }
  return out
}

function reverse(s: string) {
  return s.split('').reverse().join('')
}

function isPalindrome(s: string) {
  const t = clean(s)
  for (let i = 0, j = t.length - 1; i < j; i++, j--) {
    if (t[i] !== t[j]) return false
  }
  return true
}

function anagrams(s: string) {
  const found = new Set<string>()
  const chosen: string[] = []
  function go(pool: string[]) {
    if (pool.length === 0) found.add(chosen.join(''))
    pool.forEach((ch, i) => {
      chosen.push(ch)
      go(pool.filter((_, k) => k !== i))
      chosen.pop()
    })
  }
  go([...clean(s)])
  return [...found].sort()
}

function shout(s: string) {
  return clean(s).toUpperCase() + '!'
}

export { clean, reverse, anagrams, shout }
