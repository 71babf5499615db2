import { examplesIn } from '../measure/labels';
import { itGradesAsLabelled } from '../testing/examples';

describe('the whole example class', () => itGradesAsLabelled(examplesIn()));
