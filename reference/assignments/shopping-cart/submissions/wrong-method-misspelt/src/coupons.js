export function rateOf(code) {
  switch (code) {
    case 'TEN':
      return 10;
    case 'HALF':
      return 50;
    default:
      return null;
  }
}
