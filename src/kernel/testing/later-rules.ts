/** A ruleset as a later release might have it: so changed that no command on record can be played again. */
export const laterRules = (ruleset) => ({
  ...ruleset,
  version: ruleset.version + 1,
  open: undefined,
  check: () => ({ rule: 'NEW-1', reason: 'The rules have changed.' }),
});
