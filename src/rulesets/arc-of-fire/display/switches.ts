import type { RuleSwitch } from '../../../kernel/index.ts';
import type { Setting } from '../state.ts';

export function switchesOf({ rules }: Setting): RuleSwitch[] {
  return [
    {
      name: 'turnEndMorale',
      label: 'Morale as a turn ends',
      rule: 'AF-39',
      value: rules.turnEndMorale ?? 'after-losses',
      options: [
        { value: 'after-losses', label: 'Units test after heavy losses' },
        { value: 'every-unit', label: 'Every unit tests' },
      ],
    },
    {
      name: 'opportunityCost',
      label: 'Opportunity fire costs',
      rule: 'AF-40',
      value: rules.opportunityCost ?? 'card',
      options: [
        { value: 'card', label: 'The whole of the next card' },
        { value: 'move', label: 'Only the move on that card' },
      ],
    },
    {
      name: 'jokers',
      label: 'Jokers',
      rule: 'AF-36',
      value: rules.jokers ?? false,
      options: [
        { value: true, label: 'In the deck, with random events' },
        { value: false, label: 'Left out' },
      ],
    },
  ];
}
