// What `import … from 'lifegrade/cells'` gives: how a student's board is put together, and how it uses its cells.
// It is built on `lifegrade/inspect`, and goes by what the objects hold and do, whatever they are called.
export * from './construction';
export * from './decisions';
export * from './kept';
export * from './steps';
export * from './structure';
