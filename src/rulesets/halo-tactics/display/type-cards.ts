import { must, validate, type TerrainCard, type TypeCard } from '../../../kernel/index.ts';
import { BUNDLED_DATA, changeData, type CharacterType, type Figure, type RuleData, type TerrainKind } from '../data.ts';
import { describePower } from '../rules/powers.ts';
import { sharesAttack } from '../rules/shared-attack.ts';
import { fileSchema } from '../scenario.ts';

const COLUMN: [Figure, string][] = [
  ['speed', 'Speed'],
  ['attack', 'Attack'],
  ['defense', 'Defense'],
  ['damage', 'Damage'],
];

function figuresOf(data: RuleData, type: CharacterType): TypeCard['figures'] {
  const column = COLUMN.map(([figure, label]) => {
    const wounded = type.wounded?.[figure];
    const value = `${type[figure]}${wounded === undefined ? '' : `, or ${wounded} wounded`}`;
    return { label, value, house: !type.published?.includes(figure) };
  });
  const kit = Object.entries({ Health: type.health, Range: type.range, Shield: type.shield, Grenades: type.grenades });
  const powers = (type.powers ?? []).map((id) => {
    const power = must(data.powers[id]);
    return { label: power.name ?? id, value: describePower(power), house: true };
  });
  const figures = kit.flatMap(([label, count]) => {
    return count ? { label, value: String(count), house: !type.published?.includes(label.toLowerCase()) } : [];
  });
  const abilities = [
    sharesAttack(data.rules, type.faction) && { label: 'Shared Attack', value: 'may use that of a friend next to it' },
    type.concentratedFire && { label: 'Concentrated Fire', value: 'a hit on doubles earns a second shot' },
  ].flatMap((ability) => (ability ? { ...ability, house: false } : []));
  return [...column, ...figures, ...abilities, ...powers];
}

export function typeCards(data: RuleData): TypeCard[] {
  return Object.entries(data.types).map(([id, type]) => {
    const { name = id, faction = '', points = 0, symbol = 'infantry' } = type;
    return { id, name, faction, points, symbol, figures: figuresOf(data, type) };
  });
}

export const TYPE_CARDS = typeCards(BUNDLED_DATA);

export const typesOnOffer = (file: unknown) => typeCards(changeData(BUNDLED_DATA, validate(fileSchema, file)));

function effectOf({ impassable, blocksSight, hindering }: TerrainKind): string {
  if (impassable) return blocksSight ? 'Stops movement and sight.' : 'Stops movement, but not sight.';
  return hindering ? `Hindering: +${BUNDLED_DATA.rules.cover} Defense in it or behind it.` : 'Open ground.';
}

export const TERRAIN_CARDS: TerrainCard[] = Object.entries(BUNDLED_DATA.terrain).map(([id, kind]) => {
  return { id, look: kind.look, effect: effectOf(kind) };
});
