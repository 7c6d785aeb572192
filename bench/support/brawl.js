// The small game of the kernel benchmark, written for both engines. Six fight six on 12 by 9 squares, and the sides take turns.
// In a turn one unit steps to a free square next to it, or attacks an enemy within 3, which loses 1 of its 3 health on a 4 or more.
// A side with no units loses, and after 50 rounds of 12 turns it is a draw.
const COLUMNS = 12;
const ROWS = 9;
const RANGE = 3;
const HITS_ON = 4;
const TURNS_IN_A_ROUND = 12;
const MOST_TURNS = 50 * TURNS_IN_A_ROUND;
const SIDES = ['0', '1'];

const deploy = () =>
  SIDES.flatMap((side, index) => [1, 2, 3, 5, 6, 7].map((y) => ({ side, x: index === 0 ? 2 : 9, y, health: 3 })));

const apart = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

const onBoard = (x, y) => x >= 0 && y >= 0 && x < COLUMNS && y < ROWS;
const isAt = (unit, { x, y }) => unit.health > 0 && unit.x === x && unit.y === y;
const taken = new Uint8Array(COLUMNS * ROWS);

/** Both engines list their moves with this function. */
export function legalMoves(units, side) {
  const moves = [];
  taken.fill(0);
  for (let unit = 0; unit < units.length; unit++) {
    const { x, y, health } = units[unit];
    if (health > 0) taken[y * COLUMNS + x] = 1;
  }
  for (let unit = 0; unit < units.length; unit++) {
    const own = units[unit];
    if (own.side !== side || own.health === 0) continue;
    for (let x = own.x - 1; x <= own.x + 1; x++) {
      for (let y = own.y - 1; y <= own.y + 1; y++) {
        if (onBoard(x, y) && !taken[y * COLUMNS + x]) moves.push({ type: 'move', unit, x, y });
      }
    }
    for (let target = 0; target < units.length; target++) {
      const enemy = units[target];
      if (enemy.side !== side && enemy.health > 0 && apart(own, enemy) <= RANGE)
        moves.push({ type: 'attack', unit, target });
    }
  }
  return moves;
}

function resultOf(units, turns) {
  const standing = SIDES.filter((side) => units.some((unit) => unit.side === side && unit.health > 0));
  if (standing.length === 1) return { winner: standing[0], reason: 'The last side standing.' };
  return turns >= MOST_TURNS ? { winner: null, reason: 'Time is up.' } : null;
}

export const toAct = ({ turns }) => SIDES[turns % 2];

export const forSandtable = {
  id: 'brawl',
  title: 'Brawl',
  version: 1,
  dicePerUnit: false,
  setup: () => ({ round: 1, result: null, sides: SIDES.map((id) => ({ id })), units: deploy(), turns: 0 }),
  view: (state) => state,
  check(view, seat, command) {
    const unit = view.units[command.unit];
    const aim = command.type === 'move' ? command : view.units[command.target];
    const ready = !view.result && seat === toAct(view) && unit.side === seat && unit.health > 0;
    const allowed =
      command.type === 'move'
        ? apart(unit, aim) === 1 && onBoard(aim.x, aim.y) && !view.units.some((other) => isAt(other, aim))
        : apart(unit, aim) <= RANGE && aim.side !== seat && aim.health > 0;
    return ready && allowed ? null : { rule: 'B-1', reason: 'That is not a legal move.' };
  },
  execute(table, _seat, { type, unit, x, y, target }) {
    if (type === 'move') table.emit({ type: 'moved', unit, x, y });
    else table.emit({ type: 'attacked', target, die: table.dice.roll(6, `U${unit}`) });
    table.emit({ type: 'turn-ended', result: resultOf(table.state.units, table.state.turns + 1) });
  },
  apply(state, event) {
    if (event.type === 'moved') {
      state.units[event.unit].x = event.x;
      state.units[event.unit].y = event.y;
    } else if (event.type === 'attacked') {
      if (event.die >= HITS_ON) state.units[event.target].health--;
    } else {
      state.result = event.result;
      if (++state.turns % TURNS_IN_A_ROUND === 0) state.round++;
    }
  },
};

/** It keeps no undo stack and checks no move, both of which are in its favour. */
export const forBoardgameIo = (seed) => ({
  seed,
  disableUndo: true,
  setup: () => ({ units: deploy(), turns: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    move({ G }, { unit, x, y }) {
      G.units[unit].x = x;
      G.units[unit].y = y;
      G.turns++;
    },
    attack({ G, random }, { target }) {
      if (random.D6() >= HITS_ON) G.units[target].health--;
      G.turns++;
    },
  },
  endIf: ({ G }) => resultOf(G.units, G.turns) ?? undefined,
});
