import { checkEdgeNeighbours } from '../properties/edge-neighbours.spec';
import { checkRulesInCell } from '../properties/rules-in-cell.spec';
import { checkRule } from '../properties/rules.spec';
import { checkSimultaneousUpdate } from '../properties/simultaneous-update.spec';
import { checkCompiles, checkPrivateFields, checkSignatures } from '../properties/source.spec';
import { checkToggle } from '../properties/toggle.spec';
import { checkAnySequence, checkSamples } from '../properties/whole-game.spec';
import { describeAssignment } from '../suite/criterion';
import { adapterFor } from './adapter';
import { lifeBoard } from './assignment';
import { checkConstructors } from './constructors.spec';
import * as criteria from './criteria';
import { checkDesign } from './design.spec';
import { explainToggleState } from './explain-calls';
import { checkNoPosition } from './no-position.spec';
import { checkGetState, checkSetState } from './state.spec';
import { checkOtherConstructor } from './wiring.spec';

export function describeLifeBoard(): void {
  describeAssignment(lifeBoard, adapterFor, () => {
    checkCompiles(criteria.compiles);
    checkSignatures(criteria.signatures);

    checkConstructors();
    checkGetState();
    checkSetState();
    checkToggle(criteria.toggleState, explainToggleState);

    checkDesign();
    checkNoPosition();
    checkPrivateFields(criteria.privateFields);
    checkRulesInCell(criteria.rulesInCell);

    checkRule(criteria.survivalRule, true);
    checkRule(criteria.birthRule, false);
    checkSimultaneousUpdate(criteria.simultaneousUpdate);
    checkEdgeNeighbours(criteria.edgeNeighbours);
    checkOtherConstructor();

    checkSamples(criteria.samples);
    checkAnySequence(criteria.anySequence);
  });
}
