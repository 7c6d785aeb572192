import { centreOf, labelOf } from '../../../geometry/index.ts';
import { counted, listWords, must, type LogLine } from '../../../kernel/index.ts';
import { sideName } from '../../../kernel/phrases.ts';
import { narrateEnding } from '../../../skirmish/index.ts';
import type { DustEvent, Fired } from '../events.ts';
import { isHit } from '../rules/dice.ts';
import { writeEntry } from '../rules/profile.ts';
import { entryAgainst } from '../rules/targeting.ts';
import { FEAT_CARDS } from '../rules/feats.ts';
import { isBoosted, livingFigures, placeOf, profileOf, unitOf, weaponOf } from '../rules/units.ts';
import type { Battle, Unit } from '../state.ts';

export function narrate(event: DustEvent, battle: Battle): LogLine | null {
  switch (event.type) {
    case 'round-began':
      return { text: `Round ${event.round} begins.` };
    case 'initiative': {
      const told = (faces: number[], side: number) =>
        `${must(battle.sides[side]).name} ${faces.join(' ')} (${hitsIn(battle, faces)})`;
      const working = event.throws.map((faces) => faces.map(told).join(', '));
      return { text: `The initiative goes to ${sideName(battle, event.winner)}.`, working, rules: ['DT-2'] };
    }
    case 'started':
      return { text: `The first turn goes to ${sideName(battle, event.side)}.` };
    case 'passed':
      return { text: `Every unit left of ${sideName(battle, event.side)} passes.`, rules: ['DT-26'] };
    case 'ended':
      return narrateEnding(battle, event, 'DT-23');
    case 'turn':
      return null;
    default: {
      const line = narrateUnit(event, battle, unitOf(battle, event.unit));
      return line && { ...line, unit: event.unit };
    }
  }
}

const hitsIn = ({ numbers }: Battle, faces: number[]) =>
  counted(faces.filter((face) => isHit(numbers, face)).length, 'hit');

function narrateUnit(event: Extract<DustEvent, { unit: string }>, battle: Battle, unit: Unit): LogLine | null {
  const { grid } = battle.board;
  const { id } = unit;
  switch (event.type) {
    case 'activated':
    case 'attacked':
      return null;
    case 'moved':
    case 'jumped': {
      const [verb, rule] = event.type === 'moved' ? ['moves', 'DT-5'] : ['jumps', 'DT-41'];
      const company = unit.hero === undefined ? '' : ` with ${unit.hero}`;
      const points = event.path.map((tile) => centreOf(grid, tile));
      return {
        text: `${id} ${verb} to ${labelOf(grid, unit.tile)}${company}${event.fast ? ', using Fast' : ''}.`,
        rules: [rule],
        ...(points.length > 1 && { motion: { kind: 'move', points } }),
      };
    }
    case 'boosted': {
      const { name, effect } = FEAT_CARDS[event.skill];
      return { text: `${id} uses ${name}: ${effect} for this round.`, rules: ['DT-42'] };
    }
    case 'resisted': {
      const cancelled = event.dice.filter((face) => isHit(battle.numbers, face)).length;
      return {
        text: `${id} shrugs off ${cancelled} of ${event.dice.length} damage.`,
        working: [`Rolled ${event.dice.join(' ')}`],
        rules: ['DT-44'],
      };
    }
    case 'kept':
      return { text: `${id} will take the squad's damage down to ${event.health} health.`, rules: ['DT-38'] };
    case 'fired':
      return narrateFire(event, battle, unit);
    case 'damaged':
      return { text: describeLoss(battle, unit, event.damage), rules: [event.ranks ? 'DT-22' : 'DT-9'] };
    case 'reloaded':
      return { text: `${id} reloads its ${weaponOf(battle, unit, event.weapon).name}.`, rules: ['DT-18'] };
    case 'called':
      return {
        text: `${id} sees ${event.target}, and calls on ${event.gun} for a strike.`,
        rules: ['DT-13', 'DT-17'],
        motion: { kind: 'miss', points: [placeOf(battle, unit), placeOf(battle, unitOf(battle, event.target))] },
      };
    case 'ordered':
      return {
        text: `${id}'s officer ${event.obeyed ? 'orders' : 'fails to get'} ${event.target} to activate again.`,
        working: [`Rolled ${event.die}: ${event.obeyed ? 'a hit' : 'a blank'}`],
        rules: ['DT-21'],
      };
    case 'restored': {
      const amount = event.skill === 'medic' ? counted(event.health, 'figure') : `${event.health} health`;
      return { text: `${id}'s ${event.skill} gives ${event.target} back ${amount}.`, rules: ['DT-21'] };
    }
    case 'opened':
      return { text: `${id} opens door ${event.door}.`, rules: ['DT-27'] };
    case 'protected':
      return { text: `${id} will lose its ${must(livingFigures(battle, unit)[0])} last.`, rules: ['DT-30'] };
    case 'finished':
      return event.idle ? { text: `${id} does nothing.` } : null;
  }
}

function describeLoss(battle: Battle, unit: Unit, damage: number): string {
  const { squad, figures } = profileOf(battle, unit);
  if (unit.health === 0) return `${unit.id} is destroyed.`;
  if (!squad) return `${unit.id} loses ${damage} health, and has ${unit.health} left.`;
  const lost = unit.ranks.slice(unit.health, unit.health + damage).map((figure) => must(figures[figure]));
  const names = listWords([...new Set(lost)]);
  return `${unit.id} loses ${counted(damage, 'figure')} (${names}), and has ${unit.health} left.`;
}

const MANNERS = { shoot: '', sustain: ' in a sustained attack', strike: ' from out of sight', back: '' };

function narrateFire(event: Fired, battle: Battle, unit: Unit): LogLine {
  const { manner, shots, carriers, dice, rerolls, saves, hits, saved, cover, damage } = event;
  const weapon = weaponOf(battle, unit, event.weapon);
  const target = unitOf(battle, event.target);
  const armour = profileOf(battle, target);
  const aimed = manner === 'back' ? 'strikes back at' : weapon.range === 'C' ? 'attacks' : 'fires at';
  const verb = event.stray ? 'also catches' : aimed;
  const entry = writeEntry(entryAgainst(battle, weapon, target));
  const doubled = isBoosted(battle, unit, 'all-in-one');
  const burst = weapon.burst && !target.moved;
  const times = [
    ...(carriers > 1 ? [`${carriers} figures`] : []),
    ...(shots > 1 ? [`${shots} shots`] : []),
    ...(doubled ? ['2 for All in One'] : []),
    ...(burst ? ['2 for Burst'] : []),
  ];
  const cited = {
    'DT-4': manner === 'sustain',
    'DT-7': true,
    'DT-8': saves.length > 0,
    'DT-10': weapon.range === 'C',
    'DT-12': weapon.range === 'A' && manner !== 'strike',
    'DT-17': manner === 'strike',
    'DT-19': weapon.shots !== null,
    'DT-22': weapon.sniper,
    'DT-42': doubled || isBoosted(battle, unit, 'berserk'),
    'DT-46': burst,
    'DT-47': event.stray,
    'DT-48': weapon.phaser,
  };
  const how = manner === 'strike' && weapon.range !== 'A' ? '' : MANNERS[manner];
  return {
    text: `${unit.id} ${verb} ${target.id} with its ${weapon.name}${how}: ${damage > 0 ? damage : 'no'} damage.`,
    working: [
      `${[`${entry} against ${armour.class} ${armour.armour}`, ...times].join(' × ')}: ${counted(dice.length, 'die', 'dice')}`,
      `Rolled ${dice.join(' ')}${rerolls.length > 0 ? `, and the misses again: ${rerolls.join(' ')}` : ''}`,
      `${counted(hits, 'hit')}${event.onBlanks ? ', on blanks, thanks to the spotter' : ''}`,
      ...(event.phased?.length ? [`The hits threw ${event.phased.join(' ')}`] : []),
      ...(saves.length > 0 ? [`In ${cover} cover, ${target.id} rolled ${saves.join(' ')}: ${saved} saved`] : []),
    ],
    rules: Object.entries(cited).flatMap(([rule, applies]) => (applies ? rule : [])),
    motion: { kind: damage > 0 ? 'hit' : 'miss', points: [placeOf(battle, unit), placeOf(battle, target)] },
  };
}
