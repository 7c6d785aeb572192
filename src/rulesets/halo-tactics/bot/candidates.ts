import { tileAt, type Point } from '../../../geometry/index.ts';
import { must, type Door, type Stream } from '../../../kernel/index.ts';
import type { HaloCommand, Strike } from '../commands.ts';
import { canOpen, middleOf } from '../rules/doors.ts';
import { fieldOf } from '../rules/field.ts';
import { budgetOf } from '../rules/movement.ts';
import { checkHelp, freeActionsOf, isOfUse, powerOf, powersOf, usesLeft } from '../rules/powers.ts';
import { canPush } from '../rules/pushing.ts';
import { canStep, squaresOf, stepTo } from '../rules/squares.ts';
import { characterOf, isReady, stanceOf, type Character, type Firefight, type Midway } from '../state.ts';
import { along, slideTowards, towards, trailTo } from './approach.ts';
import { Arms } from './arms.ts';
import { nearestDoor, nearestEnemy, objectiveFor } from './goals.ts';

/** Passing with everyone is seldom wise, so it is offered one time in this many. */
const PASS_ALL_ODDS = 16;
/** A character that has a shot, and no objective to reach, thinks of a long move one time in this many. */
const TRAVEL_ODDS = 6;
/** How many enemies a character that stays put thinks of shooting. */
const STANDING_SHOTS = 2;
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
  readonly #start: Midway;
  readonly #random: Stream;
  readonly #arms: Arms;
  readonly #commands: HaloCommand[] = [];

  constructor(fight: Firefight, character: Character, random: Stream) {
    this.#fight = fight;
    this.#character = character;
    this.#unit = character.id;
    this.#start = stanceOf(character);
    this.#random = random;
    this.#arms = new Arms(fight, character, random);
  }

  gather(): HaloCommand[] {
    const fight = this.#fight;
    const character = this.#character;
    const start = this.#start;
    const objective = objectiveFor(fight, character);
    const goal = (objective ?? nearestEnemy(fight, character) ?? character).at;
    const speed = budgetOf(fight, character, 'move');
    const short = Math.min(speed, fight.setting.rules.shortMove);
    const strikes = this.#arms.strikes(start, STANDING_SHOTS);
    const travels = objective !== null || strikes.length === 0 || this.#random.below(TRAVEL_ODDS) === 0;
    const trail = trailTo(fight, start, goal, travels ? budgetOf(fight, character, 'run') : short);
    const near = along(fight, start, trail, short);
    const far = speed > short && trail.length > short ? along(fight, start, trail, speed) : null;
    const aside = this.#wander(start, short);

    this.#commands.push({ type: 'pass', unit: this.#unit });
    for (const strike of strikes) this.#addAttack(strike, this.#random.below(2) === 0 ? (near ?? aside) : aside);
    for (const path of [near, far, aside]) if (path) this.#addMoves(path);
    if (travels) this.#addRun(trail);
    const door = nearestDoor(fight, character, speed + DOOR_MARGIN);
    if (door) this.#addDoor(door, goal, speed);
    this.#addHelp();
    this.#addPush();
    return this.#commands;
  }

  #addAttack(strike: Strike, path: Point[] | null): void {
    const unit = this.#unit;
    this.#commands.push(withUnit(strike, unit));
    if (path) this.#commands.push({ type: 'attack-move', unit, strike, path });
  }

  #addMoves(path: Point[]): void {
    const unit = this.#unit;
    this.#commands.push({ type: 'move', unit, path });
    for (const strike of this.#arms.strikes(stanceOf(this.#character, endOf(path)), 1)) {
      this.#commands.push({ type: 'move-attack', unit, path, strike });
    }
  }

  #addRun(trail: readonly Point[]): void {
    if (this.#character.thisPhase === 'attacked') return;
    const budget = budgetOf(this.#fight, this.#character, 'run');
    const path = along(this.#fight, this.#start, trail, budget) ?? this.#wander(this.#start, budget);
    if (path) this.#commands.push({ type: 'run', unit: this.#unit, path });
  }

  #addDoor(door: Door, goal: Point, speed: number): void {
    const fight = this.#fight;
    const character = this.#character;
    const unit = this.#unit;
    if (!canOpen(fight, this.#start, door)) {
      const path = towards(fight, this.#start, middleOf(door), speed);
      if (path && canOpen(fight, stanceOf(character, endOf(path)), door)) {
        this.#commands.push({ type: 'move-open', unit, path, door: door.id });
      }
      return;
    }
    const opened = stanceOf(character, character.at, door);
    const { shortMove } = fight.setting.rules;
    const path = towards(fight, opened, goal, shortMove) ?? this.#wander(opened, shortMove);
    if (path) this.#commands.push({ type: 'open-move', unit, door: door.id, path });
    for (const strike of this.#arms.strikes(opened, 1)) {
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

  /** A straight move in a random direction, or null if that is barred at once. */
  #wander(stance: Midway, budget: number): Point[] | null {
    const fight = this.#fight;
    const random = this.#random;
    const { grid, onSquares } = fieldOf(fight.setting);
    const x = stance.at[0];
    const y = stance.at[1];
    if (budget === 0) return null;
    if (!onSquares) {
      const span = 2 * budget + 1;
      const point: Point = [Math.round(x) + random.below(span) - budget, Math.round(y) + random.below(span) - budget];
      const to = slideTowards(fight, stance, point, budget);
      return to && [to];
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
    return end && [end];
  }
}

const endOf = (path: readonly Point[]) => must(path[path.length - 1]);

function withUnit(strike: Strike, unit: string): HaloCommand {
  if (strike.type === 'attack') return { type: 'attack', target: strike.target, unit };
  if (strike.type === 'grenade') return { type: 'grenade', at: strike.at, unit };
  return { type: 'power', power: strike.power, target: strike.target, unit };
}
