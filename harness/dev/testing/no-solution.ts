import { gunzipSync } from 'node:zlib';
import { expect } from 'chai';
import { BOARD, BOARD_TEMPLATE, GRID, GRID_TEMPLATE } from './files';

const squeezed = (text: string) => text.replace(/\s/g, '');
/** The longer lines that the solutions have and the templates do not. Compiling leaves most of them as they are. */
const SECRETS = Object.values({ ...BOARD, ...GRID })
  .flatMap((text) => text.split('\n').map(squeezed))
  .filter(
    (line) =>
      line.length > 34 &&
      !squeezed(Object.values({ ...BOARD_TEMPLATE, ...GRID_TEMPLATE }).join()).includes(line),
  )
  .filter((line) => !/^(import|for\(let)/.test(line));

export function expectNoSolution(files: [string, Buffer][]) {
  const text = squeezed(
    files.map(([path, bytes]) => path + (path.endsWith('.tgz') ? gunzipSync(bytes) : bytes)).join(),
  );
  expect(SECRETS).to.have.length.above(15);
  expect(SECRETS.filter((line) => text.includes(line))).to.deep.equal([]);
  expect(text).not.to.match(
    /"sourcesContent":\["|reference\/(life-|examples)|countLiveNeighbours|label\.json/,
  );
}
