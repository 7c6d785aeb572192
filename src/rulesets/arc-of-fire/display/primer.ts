export const PRIMER = {
  steps: [
    'Every unit has two cards in one deck. When its card is turned it may look for the enemy, and each figure moves or fires. A wounded figure acts only on the first of the two. Then press Done.',
    'Enemies are hidden until you spot them, or they fire or come close. So are you.',
    'A unit in Defence stays put, and fires on enemies that move in its sight. You can also keep a card, to interrupt with later.',
    "Changing mode, spotting and interrupting test a unit's training, called its TAC: a die must reach that score.",
    'The deck has two jokers. If the red is turned and then the black, an event befalls one unit.',
    'Destroy the enemy, or hold more objectives when the last turn ends.',
  ],
  firstRules: ['AF-9', 'AF-15'],
};
