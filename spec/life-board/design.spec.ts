import { itFindsNone } from '../suite/finds-none';
import { cellFields, cellGrid, sharedConstruction } from './criteria';
import { faultsOfGrid, missingFields, unfilledNeighbours, unusualFields } from './design';
import { repeatedBuilding, repeatedWiring } from './repeated-code';

export function checkDesign(): void {
  itFindsNone(cellGrid, 'the board is a two-dimensional array of Cell', faultsOfGrid);

  itFindsNone(cellFields, 'Cell has a current state, a next state and an array of neighbours', missingFields);
  itFindsNone(cellFields, 'the array is filled when the constructor ends', unfilledNeighbours);
  itFindsNone(cellFields, 'the states are two booleans, and both are used', unusualFields).forReview();

  itFindsNone(sharedConstruction, 'the constructors share the code that wires the cells', repeatedWiring);
  itFindsNone(sharedConstruction, 'they share the loops that make the cells', repeatedBuilding).forReview();
}
