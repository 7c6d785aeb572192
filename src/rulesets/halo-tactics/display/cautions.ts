import { listWords } from '../../../kernel/index.ts';
import type { HaloCommand } from '../commands.ts';
import { aimOf } from '../rules/actions.ts';
import { characterOf, type Firefight } from '../state.ts';

/** What a push costs, or which friends a grenade would catch. */
export function caution(fight: Firefight, command: HaloCommand): string | null {
  if (!('unit' in command)) return null;
  if (command.type === 'push') {
    const { id, health } = characterOf(fight, command.teammate);
    const { pushDamage } = fight.setting.rules;
    const cost = health > pushDamage ? `loses ${pushDamage} of its ${health} Health` : 'is knocked out by the strain';
    return `${command.unit} gives up its activation. ${id} acts again at once, and then ${cost}.`;
  }
  const character = characterOf(fight, command.unit);
  const caught = aimOf(fight, character, command)?.victims.map((victim) => victim.character) ?? [];
  const friends = caught.filter(({ side }) => side === character.side).map(({ id }) => id);
  return friends.length > 0 ? `The blast would catch your own ${listWords(friends)}.` : null;
}
