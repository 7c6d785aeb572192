import { tileAt, within, type Point } from '../../../geometry/index.ts';
import { must, type Door, type Stream } from '../../../kernel/index.ts';
import type { HaloCommand, Strike } from '../commands.ts';
import { canOpen, middleOf } from '../rules/doors.ts';
import { fieldOf } from '../rules/field.ts';
import { canThrow } from '../rules/grenades.ts';
import { budgetOf } from '../rules/movement.ts';
import { checkHelp, freeActionsOf, isOfUse, powerOf, powersOf, usesLeft } from '../rules/powers.ts';
import { canPush } from '../rules/pushing.ts';
import { canStep, squaresOf, stepTo } from '../rules/squares.ts';
import { canTarget, rangeOf } from '../rules/targeting.ts';
import { characterOf, isEnemy, isReady, stanceOf, type Character, type Firefight, type Stance } from '../state.ts';
import { along, nearestEnemy, objectiveFor, slideTowards, towards, trailTo } from './approach.ts';

/** Passing with everyone is seldom wise, so it is offered one time in this many. */
const PASS_ALL_ODDS = 16;
/** A door is worth a thought from this far beyond a character's Speed. */
const DOOR_MARGIN = 1;

/** A spread of legal commands for one character: the one that is active, or else any that is ready. */
export function candidates(fight: Firefight, side: string, random: Stream): HaloCommand[] {
  if (fight.choosing) return fight.sides.map(({ id }) => ({ type: 'first', side: id }));
  const character = fight.active
    ? characterOf(fight, fight.active.unit)
    : random.pick(fight.characters.filter((other) => other.side === side && isReady(other)));
  const commands = new Candidates(fight, character, random).gather();
  if (random.below(PASS_ALL_ODDS) === 0) commands.push({ type: 'pass-all' });
  return commands;
}

class Candidates {
  readonly #fight: Firefight;
  readonly #character: Character;
  readonly #unit: string;
  readonly #start: Stance;
  readonly #random: Stream;
  readonly #commands: HaloCommand[] = [];

  constructor(fight: Firefight, character: Character, random: Stream) {
    this.#fight = fight;
    this.#character = character;
    this.#unit = character.id;
    this.#start = stanceOf(character);
    this.#random = random;
  }

  gather(): HaloCommand[] {
    const fight = this.#fight;
    const character = this.#character;
    const start = this.#start;
    const goal = (objectiveFor(fight, character) ?? nearestEnemy(fight, character) ?? character).at;
    const speed = budgetOf(fight, character, 'move');
    const short = fight.setting.rules.shortMove;
    const aside = this.#wander(start, Math.min(speed, short));
    const trail = trailTo(fight, start, goal, budgetOf(fight, character, 'run'));
    const near = along(fight, start, trail, Math.min(speed, short));
    const far = speed > short && trail.length > short ? along(fight, start, trail, speed) : null;

    this.#commands.push({ type: 'pass', unit: this.#unit });
    this.#addAttacks(near, aside);
    for (const to of [near, far, aside, this.#wander(start, speed)]) if (to) this.#addMoves(to);
    this.#addRun(trail);
    for (const door of fight.setting.board.doors) this.#addDoor(door, goal, speed);
    this.#addHelp();
    this.#addPush();
    return this.#commands;
  }

  #addAttacks(near: Point | null, aside: Point | null): void {
    const unit = this.#unit;
    for (const strike of this.#strikes(this.#start, Infinity)) {
      this.#commands.push(withUnit(strike, unit));
      const to = this.#random.below(2) === 0 ? (near ?? aside) : aside;
      if (to) this.#commands.push({ type: 'attack-move', unit, strike, path: [to] });
    }
  }

  #addMoves(to: Point): void {
    const unit = this.#unit;
    const path = [to];
    this.#commands.push({ type: 'move', unit, path });
    for (const strike of this.#strikes(stanceOf(this.#character, to), 1)) {
      this.#commands.push({ type: 'move-attack', unit, path, strike });
    }
  }

  #addRun(trail: readonly Point[]): void {
    if (this.#character.thisPhase === 'attacked') return;
    const budget = budgetOf(this.#fight, this.#character, 'run');
    const to = along(this.#fight, this.#start, trail, budget) ?? this.#wander(this.#start, budget);
    if (to) this.#commands.push({ type: 'run', unit: this.#unit, path: [to] });
  }

  #addDoor(door: Door, goal: Point, speed: number): void {
    const fight = this.#fight;
    const character = this.#character;
    const unit = this.#unit;
    if (!within(fieldOf(fight.setting).measure(character.at, door.from), speed + DOOR_MARGIN)) return;
    if (!canOpen(fight, this.#start, door)) {
      const to = fight.openDoors.includes(door.id) ? null : towards(fight, this.#start, middleOf(door), speed);
      if (to && canOpen(fight, stanceOf(character, to), door)) {
        this.#commands.push({ type: 'move-open', unit, path: [to], door: door.id });
      }
      return;
    }
    const opened = stanceOf(character, character.at, door);
    const { shortMove } = fight.setting.rules;
    const to = towards(fight, opened, goal, shortMove) ?? this.#wander(opened, shortMove);
    if (to) this.#commands.push({ type: 'open-move', unit, door: door.id, path: [to] });
    for (const strike of this.#strikes(opened, 1)) {
      this.#commands.push({ type: 'open-attack', unit, door: door.id, strike });
    }
  }

  #addHelp(): void {
    const fight = this.#fight;
    const user = this.#character;
    for (const power of powersOf(fight, user)) {
      const data = powerOf(fight, power);
      if (data.use === 'replaces-attack' || usesLeft(fight, user, power) === 0) continue;
      if (freeActionsOf(fight, user).includes(power)) continue;
      if (isOfUse(fight, data, user)) this.#commands.push({ type: 'power', power, unit: user.id });
      if (!data.range) continue;
      for (const other of fight.characters) {
        if (other === user || other.side !== user.side || other.health === 0 || !isOfUse(fight, data, other)) continue;
        const command = { type: 'power', power, target: other.id, unit: user.id } as const;
        if (!checkHelp(fight, user, command)) this.#commands.push(command);
      }
    }
  }

  #addPush(): void {
    const fight = this.#fight;
    const teammates = fight.active ? [] : fight.characters.filter((other) => canPush(fight, this.#character, other));
    if (teammates.length === 0) return;
    this.#commands.push({ type: 'push', unit: this.#unit, teammate: this.#random.pick(teammates).id });
  }

  /** Attacks from a stance: shots at up to `most` enemies, taken from a random start, and one use of each other means. */
  #strikes(stance: Stance, most: number): Strike[] {
    const fight = this.#fight;
    const character = this.#character;
    const strikes: Strike[] = [];
    if (character.thisPhase === 'ran') return strikes;
    const { characters } = fight;
    const range = rangeOf(fight, character, null);
    const offset = this.#random.below(characters.length);
    let shots = most;
    let grenade = character.grenades > 0;
    for (let index = 0; index < characters.length && (shots > 0 || grenade); index++) {
      const enemy = must(characters[(index + offset) % characters.length]);
      if (!isEnemy(character, enemy)) continue;
      if (shots > 0 && canTarget(fight, stance, enemy, range)) {
        strikes.push({ type: 'attack', target: enemy.id });
        shots--;
      }
      if (grenade && canThrow(fight, stance, enemy.at)) {
        strikes.push({ type: 'grenade', at: enemy.at });
        grenade = false;
      }
    }
    this.#addPowerStrikes(stance, strikes);
    return strikes;
  }

  #addPowerStrikes(stance: Stance, strikes: Strike[]): void {
    const fight = this.#fight;
    const character = this.#character;
    for (const power of powersOf(fight, character)) {
      if (powerOf(fight, power).use !== 'replaces-attack' || usesLeft(fight, character, power) === 0) continue;
      const range = rangeOf(fight, character, power);
      const enemy = fight.characters.find(
        (other) => isEnemy(character, other) && canTarget(fight, stance, other, range),
      );
      if (enemy) strikes.push({ type: 'power', power, target: enemy.id });
    }
  }

  /** The end of a straight move in a random direction, or null if that is barred at once. */
  #wander(stance: Stance, budget: number): Point | null {
    const fight = this.#fight;
    const random = this.#random;
    const { grid, onSquares } = fieldOf(fight.setting);
    const x = stance.at[0];
    const y = stance.at[1];
    if (budget === 0) return null;
    if (!onSquares) {
      const span = 2 * budget + 1;
      const point: Point = [Math.round(x) + random.below(span) - budget, Math.round(y) + random.below(span) - budget];
      return slideTowards(fight, stance, point, budget);
    }
    const steps = squaresOf(fight.setting).stepsFrom(tileAt(grid, stance.at));
    let step = steps.length > 0 ? random.pick(steps) : undefined;
    const dx = (step?.at[0] ?? x) - x;
    const dy = (step?.at[1] ?? y) - y;
    let end: Point | null = null;
    for (let left = random.below(budget); left >= 0 && step && canStep(fight, stance, step); left--) {
      end = step.at;
      step = stepTo(fight, end, end[0] + dx, end[1] + dy);
    }
    return end;
  }
}

function withUnit(strike: Strike, unit: string): HaloCommand {
  if (strike.type === 'attack') return { type: 'attack', target: strike.target, unit };
  if (strike.type === 'grenade') return { type: 'grenade', at: strike.at, unit };
  return { type: 'power', power: strike.power, target: strike.target, unit };
}
