// What `import … from 'lifegrade/life'` gives: the model of the game, and boards to try a solution on.
export * from './board';
export * from './fixed-boards';
export * from './game';
export * from './generators';
export * from './neighbourhoods';
export * from './samples';
export * from './student-classes';
