import { examplesIn } from '../dev/measure/labels';
import { itGradesAsLabelled } from '../dev/testing/examples';

describe('the whole example class', () => itGradesAsLabelled(examplesIn()));
