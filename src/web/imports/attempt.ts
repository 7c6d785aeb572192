import { InputError } from '../../kernel/index.ts';

type Attempt<Value> = { value: Value; mistake?: undefined } | { value?: undefined; mistake: string };

/** A value, or the sentence that says what is wrong with a choice that is still being typed. */
export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof InputError) return { mistake: error.message };
    throw error;
  }
}
