export const PRIMER = {
  steps: [
    'The sides take turns to activate one unit. A round ends when every unit has had its turn.',
    'A unit has two actions, such as a move and a shot. Spend both on a sustained attack, and its misses are rolled again.',
    'Artillery cannot hit what is close. An observer can call its fire on an enemy that the gun cannot see.',
    'Unless the briefing gives another aim, destroy the enemy, or hold more objectives when the last round ends.',
  ],
  firstRules: ['DT-3'],
};
