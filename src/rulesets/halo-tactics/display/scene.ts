import { labelAt } from '../../../geometry/index.ts';
import {
  counted,
  objectiveFixture,
  sceneSides,
  type Scene,
  type Token,
  type UnitSummary,
} from '../../../kernel/index.ts';
import { inSentence, sideName } from '../../../kernel/phrases.ts';
import { BASE } from '../rules/field.ts';
import { freeActionsOf, powerName, powersOf, usesLeft } from '../rules/powers.ts';
import { holder } from '../rules/victory.ts';
import { isWounded, typeOf, type Character, type Firefight } from '../state.ts';

interface CharacterSummary extends UnitSummary {
  tokens: number;
  grenades: number;
  shield: number;
  wounded: boolean;
}

export function units(fight: Firefight): CharacterSummary[] {
  return fight.characters.map((character) => {
    const { id, side, type, at, health, tokens, grenades, shield } = character;
    const tile = labelAt(fight.setting.board.grid, at);
    const wounded = health > 0 && isWounded(fight, character);
    const notes = health > 0 ? [...condition(fight, character), ...kit(fight, character)] : ['knocked out'];
    return { id, side, type, x: at[0], y: at[1], tile, health, tokens, grenades, shield, wounded, notes };
  });
}

function condition(fight: Firefight, character: Character): string[] {
  const { id, tokens, thisPhase } = character;
  return [
    ...(fight.active?.unit === id && fight.active.pushed ? ['pushed'] : []),
    ...(tokens > 0 ? [counted(tokens, 'token')] : []),
    ...(isWounded(fight, character) ? ['wounded'] : []),
    ...(thisPhase === 'ran' && !fight.choosing ? ['ran'] : []),
    ...freeActionsOf(fight, character).map((power) => `using ${powerName(fight, power)}`),
  ];
}

function kit(fight: Firefight, character: Character): string[] {
  const { shield } = typeOf(fight, character);
  const powers = powersOf(fight, character).flatMap((power) => {
    const left = usesLeft(fight, character, power);
    if (left === 0) return [];
    const name = inSentence(powerName(fight, power));
    return left === Infinity ? name : `${name} ×${left}`;
  });
  return [
    ...(shield ? [fight.setting.rules.shieldsHold ? `shield ${shield}` : `shield ${character.shield}/${shield}`] : []),
    ...(character.grenades > 0 ? [counted(character.grenades, 'grenade')] : []),
    ...powers,
  ];
}

function tokenOf(fight: Firefight, character: Character): Token {
  const { id, side, at, health, tokens, shield } = character;
  const type = typeOf(fight, character);
  const token: Token = { id, side, at, symbol: type.symbol ?? 'infantry', size: BASE };
  if (health === 0) return { ...token, status: 'destroyed' };
  const status = fight.active?.unit === id ? 'active' : tokens > 0 && 'spent';
  const badges = [...condition(fight, character), ...(shield > 0 ? [`shield ${shield}`] : [])];
  return { ...token, health: { now: health, full: type.health }, badges, ...(status && { status }) };
}

export function scene(fight: Firefight): Scene {
  const { title, board, terrain, objectives, rounds } = fight.setting;
  const play = fight.result ? 'game over' : `${sideName(fight, fight.side)} to act`;
  // A map that was only imported has a result too, since a side with no units loses at once.
  const turn = fight.characters.length === 0 ? 'no units yet' : play;
  return {
    title,
    subtitle: `Round ${fight.round} of ${rounds}, ${turn}`,
    board,
    looks: Object.fromEntries(Object.entries(terrain).map(([kind, { look }]) => [kind, look])),
    sides: sceneSides(fight.sides),
    tokens: fight.characters.map((character) => tokenOf(fight, character)),
    fixtures: objectives.map((objective) => objectiveFixture(objective, holder(fight, objective))),
    marks: [],
    openDoors: [...fight.openDoors],
  };
}
