import { explainToggle } from '../diagnose/explain-toggle';
import { checkEdgeNeighbours } from '../properties/edge-neighbours.spec';
import { checkRulesInCell } from '../properties/rules-in-cell.spec';
import { checkRule } from '../properties/rules.spec';
import { checkSimultaneousUpdate } from '../properties/simultaneous-update.spec';
import { checkCompiles, checkPrivateFields, checkSignatures } from '../properties/source.spec';
import { checkToggle } from '../properties/toggle.spec';
import { checkAnySequence, checkSamples } from '../properties/whole-game.spec';
import { describeAssignment } from '../suite/criterion';
import { adapterFor } from './adapter';
import { lifeGrid } from './assignment';
import { checkLoneCell } from './cell.spec';
import * as criteria from './criteria';
import { checkGrid } from './grid.spec';

export function describeLifeGrid(): void {
  describeAssignment(lifeGrid, adapterFor, () => {
    checkCompiles(criteria.compiles);
    checkSignatures(criteria.signatures);

    checkLoneCell();
    checkRule(criteria.survivalRule, true);
    checkRule(criteria.birthRule, false);

    checkToggle(criteria.toggle, explainToggle('toggle()'));
    checkSimultaneousUpdate(criteria.simultaneousUpdate);
    checkEdgeNeighbours(criteria.edgeNeighbours);
    checkGrid();

    checkSamples(criteria.samples);
    checkAnySequence(criteria.anySequence);

    checkPrivateFields(criteria.privateFields);
    checkRulesInCell(criteria.rulesInCell);
  });
}
