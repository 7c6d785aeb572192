// The staff plans the enemy's 375 units in five fights, under each stance in turn, against resolving that week.
import { staffOrders, STANCE_KINDS, STANCES } from '../dist/campaign/staff/index.js';
import { distance, shift } from '../dist/index.js';
import { unitsOf } from '../dist/rulesets/meta-campaign/index.js';
import { EDITIONS, realWeek } from './support/real-week.js';
import { atMost, resolving, turnAbout } from './support/turns.js';

/** Places are taken and patrolled among the players in the unit's own fight. To fall back is to go 15 tiles east of them. */
function stancesOf(state, side, type) {
  const { size } = state.board.grid;
  const units = unitsOf(state);
  const stanceOf = ({ at }) => {
    const rivals = units.filter((unit) => unit.side !== side && distance(unit.at, at) < 16 * size);
    const places = rivals.slice(0, STANCE_KINDS[type].least).map((rival) => rival.at);
    return { type, places: type === 'fall-back' ? places.map((place) => shift(place, [15, 0], size)) : places };
  };
  return Object.fromEntries(units.filter((unit) => unit.side === side).map((unit) => [unit.id, stanceOf(unit)]));
}

for (const edition of EDITIONS) {
  const week = await realWeek(edition);
  const enemy = week.game.state.sides[1].id;
  const planning = (type) => {
    const stances = stancesOf(week.game.state, enemy, type);
    return () => {
      const { state } = week.game.fork();
      return () => staffOrders(state, enemy, stances);
    };
  };
  const jobs = Object.fromEntries(STANCES.map((type) => [type, planning(type)]));
  const times = turnAbout({ resolve: resolving(week), ...jobs }, { warmUp: 5, runs: 7 });
  console.log(`     ${edition}`);
  for (const type of STANCES) atMost(3, `${STANCE_KINDS[type].name}, against a resolve`, times[type], times.resolve);
}
