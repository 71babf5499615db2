import { expect } from 'chai';
import iconv from 'iconv-lite';
import { decode, encode } from './text';

describe('decoding text', () => {
  const texts = {
    'a short file': 'student,due\nZoë Sample,2026-11-02\n',
    'a file whose only accent is far from the start': `${'s1,90\n'.repeat(70_000)}zoë,80\n`,
  };
  const savings = [
    ...['utf-8', 'utf-16le'].flatMap((name) => [true, false].map((bom) => ({ name, bom }))),
    { name: 'windows-1252', bom: false },
  ];
  for (const [kind, text] of Object.entries(texts)) {
    it(`reads ${kind} in every encoding, and writes the same bytes back`, () => {
      for (const { name, bom } of savings) {
        const bytes = iconv.encode(text, name, { addBOM: bom });
        const read = decode(bytes);
        expect(read.text === text, name).to.equal(true);
        expect(encode(read.text, read.encoding).equals(bytes), name).to.equal(true);
      }
      expect(decode(iconv.encode(text, 'utf-16be', { addBOM: true })).text === text).to.equal(true);
    });
  }

  it('takes plain ASCII for UTF-8, so that any name can be written into it', () =>
    expect(decode(Buffer.from('student,due\n')).encoding).to.deep.equal({ name: 'utf-8', bom: false }));
});
