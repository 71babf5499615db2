// Stands in for what mocha imports for its reporters and its debug log, neither of which runs here.
const nothing = (): string => '';

export = Object.assign(() => nothing, {
  sep: '/',
  format: (text: string, ...parts: unknown[]) => text.replace(/%[sdO]/g, () => String(parts.shift())),
  blue: nothing,
  green: nothing,
  yellow: nothing,
  red: nothing,
});
