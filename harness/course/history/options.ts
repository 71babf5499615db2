import type { GradingOptions } from '../../assignment/options';

/** The options that an output folder remembers for a regrade. */
export interface ClassSettings extends GradingOptions {
  readonly overrides?: string | readonly string[];
  readonly extensions?: string;
  readonly times?: string;
  readonly groups?: string;
  readonly gradebook?: string;
  readonly column?: string;
  /** Whether to fill the gradebook's feedback column too. */
  readonly comments?: boolean;
}

/** These hold for one run. */
export interface ClassOptions extends ClassSettings {
  /** The folder that the results go to. */
  readonly out?: string;
  /** Further inputs, which come after the others. */
  readonly add?: readonly string[];
  /** Whether to run all the work again, even where nothing has changed. */
  readonly fresh?: boolean;
  /** Whether to accept that scores change because something from the last run is left out. */
  readonly forget?: boolean;
  /** Whether to hand on scores that are known to be incomplete. */
  readonly fillAll?: boolean;
}
