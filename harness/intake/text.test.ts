import { expect } from 'chai';
import iconv from 'iconv-lite';
import { decode, encode } from './text';

describe('decoding text', () => {
  const texts = {
    'a very short file': 'id\nzoë',
    'a file whose only accent is far from the start': `${'s1,90\n'.repeat(70_000)}zoë,80\n`,
  };
  const encodings = [
    ...['utf-8', 'utf-16le', 'utf-16be'].flatMap((name) => [true, false].map((bom) => ({ name, bom }))),
    { name: 'windows-1252', bom: false },
  ];
  for (const [kind, text] of Object.entries(texts)) {
    it(`reads ${kind} in every encoding, and writes the same bytes back`, () => {
      for (const { name, bom } of encodings) {
        const bytes = iconv.encode(text, name, { addBOM: bom });
        const read = decode(bytes);
        expect(read.encoding).to.deep.equal({ name, bom });
        expect(read.text === text, name).to.equal(true);
        expect(encode(read.text, read.encoding).equals(bytes), name).to.equal(true);
      }
    });
  }
});
