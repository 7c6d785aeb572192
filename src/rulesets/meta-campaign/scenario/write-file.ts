import { labelOf } from '../../../geometry/index.ts';
import { byId, copy, sameJson, writeBoard, writePlace } from '../../../kernel/index.ts';
import { changesBetween } from '../data/changes.ts';
import { bundledData, editionNamed } from '../data/editions.ts';
import type { UnitFile } from '../mission/piece-files.ts';
import type { CampaignFile } from './file.ts';
import { profileOf } from '../profile.ts';
import type { Campaign, Unit } from '../state.ts';
import { fullHits, kindOf } from '../structures.ts';
import { unitsOf } from '../units.ts';
import { missionFile, stanceFile } from './write-mission.ts';

/** A unit as a scenario would state it, leaving out whatever is the default. */
export function unitFile(campaign: Campaign, unit: Unit): UnitFile {
  const { id, side, type, at, health, layer, upgrades, supply, broken, dugIn, armed, ill, standing, ...stated } = unit;
  const profile = profileOf(campaign, unit);
  const order = standing && { ...standing, unit: undefined };
  return copy({
    id,
    side,
    type,
    at: at ? writePlace(campaign.board.grid, at) : undefined,
    health: unless(health, profile.full),
    layer: unless(layer, 'airborne'),
    upgrades: unless(upgrades, []),
    supply: unless(supply, profile.startingSupply),
    broken: unless(broken, []),
    dugIn: unless(dugIn, false),
    armed: unless(armed, true),
    ill: unless(ill, false),
    ...stated,
    brawl: unless(
      unit.brawl?.filter((foe) => foe in campaign.units),
      [],
    ),
    standing: order,
    stance: unit.stance && stanceFile(campaign, unit.stance),
  });
}

function unless<Value>(value: Value, usual: Value): Value | undefined {
  return sameJson(value, usual) ? undefined : value;
}

/** A position as the data of a scenario file that starts from it. A picture is named by its hash. */
export function campaignFile(campaign: Campaign): CampaignFile {
  const { board, data, round } = campaign;
  const { grid } = board;
  const edition = editionNamed(campaign);
  const bundled = bundledData(edition);
  const structures = Object.values(campaign.structures)
    .sort(byId)
    .map((structure) => {
      const kind = kindOf(campaign, structure);
      const { at, hits, supply } = structure;
      return {
        ...structure,
        at: writePlace(grid, at),
        hits: unless(hits, fullHits(kind)),
        supply: unless(supply, kind.supply ?? 0),
      };
    });
  const effects = campaign.effects.map(({ tiles, until, ...effect }) => ({
    ...effect,
    area: tiles?.map((tile) => labelOf(grid, tile)),
    rounds: until === undefined ? undefined : until - round + 1,
  }));
  const lastSeen = campaign.sides.flatMap(({ id: by }) =>
    Object.values(campaign.intel[by]?.contacts ?? {}).flatMap(({ unit: { id, at }, lostIn }) =>
      at && lostIn !== undefined && id in campaign.units
        ? [{ by, unit: id, at: writePlace(grid, at), round: lostIn }]
        : [],
    ),
  );
  return copy({
    ruleset: 'meta-campaign',
    edition,
    title: campaign.title,
    briefing: campaign.briefing,
    round: unless(round, 1),
    map: writeBoard(board, 'square'),
    sides: campaign.sides.map(({ id, name, colour, allies, neutral }) => ({
      id,
      name: unless(name, id),
      colour,
      allies: unless(allies, []),
      neutral: unless(neutral, false),
    })),
    colours: campaign.colours,
    ...changesBetween(bundled, data),
    units: unitsOf(campaign).map((unit) => unitFile(campaign, unit)),
    ...missionFile(campaign),
    structures: unless(structures, []),
    bombarded: unless(
      campaign.bombarded.map(({ tile, by, loss }) => ({ tile: labelOf(grid, tile), by, loss })),
      [],
    ),
    effects: unless(effects, []),
    zones: campaign.zones?.map(({ at, until, ...zone }) => ({
      ...zone,
      at: writePlace(grid, at),
      rounds: until - round + 1,
    })),
    stealth: unless(
      Object.fromEntries(Object.entries(campaign.stealth ?? {}).filter(([id]) => id in campaign.units)),
      {},
    ),
    lastSeen: unless(lastSeen, []),
  });
}
