/** Mocha and chai are ES modules, which CommonJS can load only from these versions on. */
export function nodeProblem(version: string): string | undefined {
  const [major, minor] = version.split('.').map(Number);
  const isNewEnough = major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
  return isNewEnough
    ? undefined
    : `lifegrade needs Node 20.19, or 22.12 or later, and this is Node ${version}: get a newer one from nodejs.org.`;
}
