import type { GradingOptions } from '../score/options';

export interface ClassOptions extends GradingOptions {
  /** The folder that the results go to. */
  readonly out?: string;
  readonly overrides?: string | readonly string[];
  readonly extensions?: string;
  readonly groups?: string;
  readonly gradebook?: string;
  readonly column?: string;
  /** Whether to fill the gradebook's feedback column too. */
  readonly comments?: boolean;
  /** Whether to run all the work again, even where nothing has changed. */
  readonly fresh?: boolean;
}
