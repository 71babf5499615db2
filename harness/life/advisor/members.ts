// The members that the two assignments ask for, by what they are for.

/** The empty name stands for what runs when a file is loaded. */
export const MAKING = ['constructor', 'addNeighbor', ''];
export const EDITING = ['toggle', 'die', 'setState', 'toggleState'];
export const STEPPING = ['nextGeneration', 'plan', 'act'];
