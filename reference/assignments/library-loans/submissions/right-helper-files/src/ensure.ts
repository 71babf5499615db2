export const ensure = (ok: boolean, why: string): void => {
  if (!ok) throw new Error(why);
};

export const ensureCount = (n: number): number => {
  if (!Number.isInteger(n) || n < 1) throw new RangeError('Expected a positive whole number');
  return n;
};
