import {
  copy,
  counted,
  InputError,
  readPlace,
  readTiles,
  requireWord,
  type DataPath,
  type Survey,
} from '../../../kernel/index.ts';
import type { EffectFile, StructureFile, UnitFile } from './piece-files.ts';
import { hasRoomFor, takes } from '../cargo.ts';
import { properName } from '../equipment.ts';
import { profileOf, setsUp } from '../profile.ts';
import { areFriends } from '../sides.ts';
import type { Campaign, Effect, Structure, Unit } from '../state.ts';
import { fullHits, kindOf, newStructureId } from '../structures.ts';
import { isBlank, unitNamed } from '../units.ts';
import { readStance } from './stance.ts';
import { placeInZone } from './zones.ts';

/** Reads units, structures and effects as a scenario or a GM's command writes them. A mistake throws, with its path. */

export function readSide({ sides }: Pick<Campaign, 'sides'>, typed: string, path: DataPath): string {
  return requireWord(
    'side',
    typed,
    sides.map(({ id }) => id),
    path,
  );
}

export function readUnitId(campaign: Campaign, typed: string, path: DataPath): Unit {
  const id = unitNamed(campaign, typed)?.id ?? requireWord('unit', typed, Object.keys(campaign.units), path);
  return campaign.units[id] as Unit;
}

/** A unit by itself. Whether its transport can carry it is for `checkAboard`, once both exist. */
export function readUnit(campaign: Campaign, file: UnitFile, path: DataPath): Unit {
  const { data, board } = campaign;
  const field = (name: keyof UnitFile) => [...path, name];
  const mistake = (name: keyof UnitFile, reason: string) => new InputError(reason, field(name));
  const { id, facing, battlegroup, player, aboard, visibility, standing, spent, ready, active, brawl, burnt, fires } =
    file;

  const type = requireWord('unit type', file.type, Object.keys(data.types), field('type'));
  const upgrades = (file.upgrades ?? []).map((name, index) =>
    requireWord('upgrade', name, Object.keys(data.upgrades), [...field('upgrades'), index]),
  );
  const { role } = profileOf(campaign, { type, upgrades });
  const equipment = file.equipment?.map((name) => properName(campaign, name, role));
  const profile = profileOf(campaign, { type, upgrades, equipment });
  const { health = profile.full, supply = profile.startingSupply, dugIn = false, armed = true, ill = false } = file;
  if (health > profile.full) throw mistake('health', `${id} has at most ${profile.full} ${profile.health}.`);
  if (supply > profile.supply) throw mistake('supply', `${id} carries at most ${profile.supply} Supply.`);
  if (dugIn && !profile.orders.includes('dig-in') && !file.deployed)
    throw mistake('dugIn', `${id} (${profile.name}) cannot Dig In.`);
  if (file.deployed && !setsUp(profile)) throw mistake('deployed', `${id} (${profile.name}) has nothing to set up.`);
  if (file.layer && profile.class !== 'aircraft')
    throw mistake('layer', `${id} is not an aircraft, so it has no layer.`);
  if (!armed && profile.class !== 'aircraft')
    throw mistake('armed', `Only aircraft have to rearm, and ${id} is not one.`);

  const layer = profile.class === 'aircraft' ? (file.layer ?? 'airborne') : undefined;
  const side = readSide(campaign, file.side, field('side'));
  const { away } = file;
  if (away && aboard !== undefined) throw mistake('away', `${id} is aboard ${aboard}, and goes where that does.`);
  const offMap = layer === 'orbit' || aboard !== undefined || away !== undefined;
  const written = file.at === undefined ? null : readPlace(board.grid, file.at, field('at'));
  const at = offMap ? null : (written ?? placeInZone(campaign, { id, side, type, upgrades, battlegroup }, field('at')));
  if (!at && !offMap) {
    const zone = campaign.deployment ? `, or a deployment zone for ${battlegroup ?? side}` : '';
    throw mistake('at', `${id} needs a place, such as "at: B2"${zone}.`);
  }

  return {
    id,
    side,
    type,
    at,
    health,
    upgrades,
    supply,
    broken: [...new Set(file.broken)].sort(),
    dugIn: dugIn && !offMap,
    armed,
    ill,
    ...(facing && { facing }),
    ...(layer && { layer }),
    ...(battlegroup && { battlegroup }),
    ...(player && { player }),
    ...(aboard !== undefined && { aboard }),
    ...(visibility && { visibility }),
    ...(away && { away }),
    ...(file.stance && { stance: readStance(campaign, file.stance, at, field('stance')) }),
    ...(standing && !away && { standing: { ...standing, unit: id, standing: true } }),
    ...stated({
      equipment,
      spent,
      ready,
      active,
      deployed: file.deployed && !offMap,
      brawl: away ? undefined : brawl,
      burnt,
      fires,
    }),
  };
}

/** The fields that say something. */
function stated<Fields extends object>(fields: Fields): Partial<Fields> {
  return copy(Object.fromEntries(Object.entries(fields).filter(([, value]) => !isBlank(value)))) as Partial<Fields>;
}

/** Throws unless a transport can carry a passenger beside the others that it has. */
export function checkAboard(
  campaign: Campaign,
  passenger: Unit,
  transport: Unit,
  others: readonly Unit[],
  path: DataPath,
): void {
  const { capacity, cargo } = profileOf(campaign, transport);
  if (!takes(campaign, transport, passenger)) {
    throw new InputError(
      `${passenger.id} cannot be carried: only infantry ${cargo?.vehicles ? 'and vehicles ' : ''}can.`,
      path,
    );
  }
  if (transport.aboard !== undefined) {
    throw new InputError(`${transport.id} is itself carried, so it can carry nobody.`, path);
  }
  if (!areFriends(campaign, passenger.side, transport.side)) {
    throw new InputError(`${passenger.id} and ${transport.id} are not on the same side.`, path);
  }
  if (passenger.health === 0) return;
  if (transport.health === 0) throw new InputError(`${transport.id} is destroyed, so it carries nobody.`, path);
  if (hasRoomFor(campaign, transport, [...others, passenger])) return;
  const room = cargo ? `${counted(capacity, 'slot')} of ${cargo.fs} FS` : capacity;
  throw new InputError(`${transport.id} has room for ${room}, and no more.`, path);
}

export function readStructure(campaign: Campaign, file: StructureFile, path: DataPath): Structure {
  const kind = requireWord('structure kind', file.kind, Object.keys(campaign.data.structureKinds), [...path, 'kind']);
  const at = readPlace(campaign.board.grid, file.at, [...path, 'at']);
  const figures = kindOf(campaign, { kind });
  const { id = newStructureId(campaign, kind, at), hits = fullHits(figures), supply = figures.supply ?? 0 } = file;
  if (id in campaign.units) throw new InputError(`"${id}" is already a unit's callsign.`, [...path, 'id']);
  if (hits > fullHits(figures)) throw new InputError(`It has at most ${fullHits(figures)} Hits.`, [...path, 'hits']);
  const side = file.side === undefined ? undefined : readSide(campaign, file.side, [...path, 'side']);
  return { id, kind, at, hits, supply, ...(side !== undefined && { side }), ...(file.hidden && { hidden: true }) };
}

/** An effect on named units becomes one for each of their sides, so that no side learns another's callsigns from it. */
export function readEffects(campaign: Campaign, file: EffectFile, path: DataPath, survey?: Survey): Effect[] {
  const effect: Effect = { label: file.label, stat: file.stat, change: file.change };
  if (file.side !== undefined) effect.side = readSide(campaign, file.side, [...path, 'side']);
  if (file.area) effect.tiles = readTiles(campaign.board.grid, file.area, [...path, 'area'], survey);
  if (file.rounds !== undefined) effect.until = campaign.round + file.rounds - 1;
  if (!file.units) return [effect];

  const units = file.units.map((id, index) => readUnitId(campaign, id, [...path, 'units', index]));
  const sides = [...new Set(units.map(({ side }) => side))].filter((side) => side === (effect.side ?? side));
  return sides.map((side) => ({
    ...effect,
    side,
    units: units.filter((unit) => unit.side === side).map(({ id }) => id),
  }));
}
