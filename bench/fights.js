// Resolves 750 units in five fights, ten times as many fights, and everyone in one fight on the ground that one of the five has.
import { EDITIONS, realWeek } from './support/real-week.js';
import { atMost, resolving, turnAbout } from './support/turns.js';

for (const edition of EDITIONS) {
  const week = await realWeek(edition);
  const five = resolving(week);
  const crowd = async (units) => resolving(await realWeek(edition, { fights: 1, units }));
  console.log(`     ${edition}`);

  const usual = turnAbout(
    { five, copy: () => () => JSON.parse(JSON.stringify(week.game.state)) },
    { warmUp: 10, runs: 15 },
  );
  atMost(20, '750 units in five fights, against a JSON copy of the state', usual.five, usual.copy);

  const wide = turnAbout({ five, fifty: resolving(await realWeek(edition, { fights: 50 })) }, { warmUp: 1, runs: 5 });
  atMost(12, '7,500 units in fifty fights, against the five', wide.fifty, wide.five);

  const dense = turnAbout(
    { five, half: await crowd(375), all: await crowd(750), twice: await crowd(1500) },
    { warmUp: 1, runs: 5 },
  );
  atMost(4, '750 units in one fight, against the five', dense.all, dense.five);
  atMost(4.5, '750 units in one fight, against 375', dense.all, dense.half);
  atMost(4.5, '1,500 units in one fight, against 750', dense.twice, dense.all);
}
