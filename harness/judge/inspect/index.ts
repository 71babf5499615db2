// What `import … from 'lifegrade/inspect'` gives: ways for a test to look into the student's program.
// docs/inspecting.md describes it.
export { contentsOf, fieldsOf, holdsOnTo, isObject, reachableFrom, sharedVariables } from './contents';
export { instanceVariablesOf, isInstance, membersOf, type Member } from './members';
export { isExplaining, type Class, type Content, type SharedVariable } from './program';
export { watch, type WatchedCall, type Watch, type WatchOptions } from './watch';
