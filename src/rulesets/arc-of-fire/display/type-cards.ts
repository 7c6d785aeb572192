import { listWords, must, validate, type TerrainCard, type TypeCard } from '../../../kernel/index.ts';
import { inSentence } from '../../../kernel/phrases.ts';
import { readData, type RuleData, type TerrainKind, type UnitType, type Weapon } from '../data.ts';
import { fileSchema } from '../scenario.ts';

const BUNDLED = readData({});

function describeWeapon({ ranges, shots }: Weapon): string {
  const bands = ranges.map(({ upTo, dice, soft = '–', hard = '–' }) => `${dice}d10 at ${soft}/${hard} to ${upTo}"`);
  return [...bands, ...(shots === undefined ? [] : [`${shots} to a figure`])].join(', ');
}

function typeCard({ rules, weapons }: RuleData, id: string, type: UnitType): TypeCard {
  const named = (weapon: string) => inSentence(weapons[weapon]?.name ?? weapon);
  const crew = type.figures.map(
    ({ count = 1, weapons: arms }) => `${count} with ${listWords(arms.map(named)) || 'no weapon'}`,
  );
  const arms = new Set(type.figures.flatMap((group) => group.weapons));
  const figures = {
    Figures: crew.join('; '),
    TAC: type.tac,
    Morale: type.morale,
    Move: type.class === 'bunker' ? 'none' : `${type.move ?? rules.move}"`,
    ...(type.armour !== undefined && { Armour: type.armour }),
    ...Object.fromEntries(
      [...arms].map((weapon) => [weapons[weapon]?.name ?? weapon, describeWeapon(must(weapons[weapon]))]),
    ),
  };
  return {
    id,
    name: type.name ?? id,
    faction: 'Any',
    points: type.points ?? 0,
    symbol: type.symbol ?? 'infantry',
    figures: Object.entries(figures).map(([label, value]) => ({ label, value: String(value), house: true })),
  };
}

function terrainCard([id, kind]: [string, TerrainKind]): TerrainCard {
  const effects = [
    kind.cover && `${kind.cover} cover${kind.screens ? ', also just behind it' : ''}`,
    kind.cost !== undefined && `costs ${kind.cost} inches an inch`,
    kind.depth !== undefined && (kind.depth === 0 ? 'blocks sight' : `sight passes through ${kind.depth} inches`),
    kind.closedTo && `closed to ${kind.closedTo}`,
    kind.clears && 'cancels other terrain, and bridges water',
  ];
  return { id, look: kind.look ?? 'rough', effect: effects.filter(Boolean).join('; ') };
}

export function typeCards(data: RuleData): TypeCard[] {
  return Object.entries(data.types).map(([id, type]) => typeCard(data, id, type));
}

export const typesOnOffer = (file: unknown) => typeCards(readData(validate(fileSchema, file)));

export const unitTypes = typeCards(BUNDLED);
export const terrainKinds = Object.entries(BUNDLED.terrain).map(terrainCard);
