import { EDITION_NAMES, EDITIONS, type EditionName } from '../../rulesets/meta-campaign/index.ts';
import { Choices } from '../ui/fields.tsx';

const OPTIONS = EDITION_NAMES.map((value) => ({
  value,
  label: EDITIONS[value].title,
  detail: EDITIONS[value].summary,
}));

export function EditionChoice(props: { value: EditionName; onChange: (edition: EditionName) => void }) {
  return <Choices label="Edition" width="100%" options={OPTIONS} {...props} />;
}
