// Reviews 375 marches of 20 to 70 hexes, each over a river by one of its four bridges, against resolving the week of five fights.
import { reviewOrders } from '../dist/rulesets/meta-campaign/index.js';
import { bar } from './support/measure.js';
import { EDITIONS, marchesOverTheRiver, realWeek } from './support/real-week.js';
import { atMost, resolving, turnAbout } from './support/turns.js';

for (const edition of EDITIONS) {
  const week = await realWeek(edition);
  let review;
  // Each run has goals of its own, so that no route is known from the run before. Each review has its own copy of the position.
  const reviewing = (run) => {
    const { state } = week.game.fork();
    const orders = marchesOverTheRiver(state, `run ${run}`);
    return () => (review = reviewOrders(state, orders));
  };
  const { resolve, first, again } = turnAbout({ resolve: resolving(week), first: reviewing, again: reviewing });

  console.log(`     ${edition}`);
  const turning = review.plans.filter(({ route, beyond }) => route.length + beyond.length > 4).length;
  bar('most of the marches go round something', `${turning} of 375`, turning > 300);
  atMost(1, '375 marches at their first review, against a resolve', first, resolve);
  atMost(1, 'the same at a later review or at resolving', again, resolve);
}
