import { expect } from 'chai';
import { feedbackPaths } from './feedback-paths';

describe("a student's feedback page", () => {
  it("has a name that no disk takes for another student's", () => {
    const ids = ['zoë', 'Zoë', 'zoe\u0308', 'a/b', 'a_b', 'con'];
    const paths = [...feedbackPaths(ids.map((id) => ({ id, name: id, entries: [] }))).values()];
    expect(new Set(paths.map((path) => path.normalize('NFD').toLowerCase())).size).to.equal(ids.length);
    expect(paths).to.include.members(['feedback/zoë.html', 'feedback/a_b.html']);
    expect(paths).not.to.include('feedback/con.html');
  });
});
