exports.formatPrice = function (cents) {
  var small = cents % 100;
  var big = (cents - small) / 100;
  return '$' + big + '.' + ('0' + small).slice(-2);
};

exports.percentOff = function (cents, percent) {
  if (percent < 0 || 100 < percent) throw new RangeError('no such percent');
  return Math.round((cents * percent) / 100);
};
