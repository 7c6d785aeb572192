export const PRIMER = {
  steps: [
    'You activate two characters, then your opponent does. Each takes one action and a token, until the round ends.',
    'One action can be a move and an attack: tap the place, then the enemy. After a long move the attack is weaker.',
    'A character that has not acted can push a teammate into acting again. The teammate loses Health for it.',
    'A shield takes its value off every hit, so use heavy weapons and grenades on Elites. The Covenant shoot better side by side.',
    'Knock the enemy out, or hold more objectives when the last round ends.',
  ],
  firstRules: ['HT-2'],
};
