// `npm test` runs the source, but the sandbox and the built-in assignments are read from dist/. This brings both up to date.
import { bundleGuests } from './bundle-guests.mjs';
import { storeAssignments } from './store-assignments.mjs';

bundleGuests('dist/bundles');
storeAssignments();
