import type { TokenSymbol } from '../../kernel/index.ts';

/** An APP-6 symbol set and entity, or our own outline where the standard has nothing that reads at this size. */
export const ICONS: Record<
  TokenSymbol,
  { set?: string; entity?: string; solid?: string; line?: string; letters?: string }
> = {
  infantry: { entity: '121100' },
  medic: { entity: '161300' },
  engineer: { entity: '140700' },
  artillery: { entity: '130300' },
  recon: { entity: '121300' },
  mech: { solid: 'M78 70h44l6 12-10 16H82L72 82z', line: 'M88 96l-11 17 9 17H73M112 96l11 17-9 17h13' },
  mechanised: { entity: '121102' },
  armour: { entity: '120500' },
  'armoured-artillery': { entity: '130301' },
  supply: { entity: '163400' },
  truck: { entity: '163600' },
  fighter: { solid: 'M100 62l8 28 26 24v8l-27-7-1 10 9 8v4H85v-4l9-8-1-10-27 7v-8l26-24z' },
  bomber: { solid: 'M100 72l48 36-10 10-16-10-11 10-11-8-11 8-11-10-16 10-10-10z' },
  'air-transport': { solid: 'M100 64q8 2 8 22l38 6v12l-38 1-2 18 14 5v7H80v-7l14-5-2-18-38-1V92l38-6q0-20 8-22z' },
  helicopter: { entity: '120600' },
  command: { letters: 'HQ' },
  observer: { entity: '130400' },
  sniper: { entity: '121500' },
  'anti-tank': { entity: '120400' },
  'machine-gun': { set: '15', entity: '110200' },
  'special-forces': { letters: 'SF' },
  bunker: { solid: 'M64 120v-16l18-24h36l18 24v16zM82 98v8h36v-8z' },
  civilian: { entity: '000000', solid: 'M100 66a11 11 0 1 0 .1 0zM78 130v-20q0-17 22-17t22 17v20z' },
  'bug-swarm': {
    solid: 'M100 72a11 11 0 1 0 .1 0zM100 92c-17 0-16 34 0 44 16-10 17-44 0-44z',
    line: 'M95 75l-7-12M105 75l7-12M90 99L73 86M110 99l17-13M88 106H62M112 106h26M90 114l-14 12M110 114l14 12',
  },
  'bug-spitter': {
    solid: 'M100 98a20 20 0 1 0 .1 0zM100 52q-19 26-5 33h10q14-7-5-33z',
    line: 'M100 100v-8M84 108L68 92M116 108l16-16M80 118h-8M120 118h8',
  },
  'bug-brute': {
    solid:
      'M97 94H76q-8 34 21 48zM103 94h21q8 34-21 48zM95 90H78q-14-24 16-34-12 16 1 24zM105 90h17q14-24-16-34 12 16-1 24z',
    line: 'M76 102H56M124 102h20',
  },
  'bug-flyer': {
    solid:
      'M100 68a9 9 0 1 0 .1 0zM93 88h14v28l-7 28-7-28zM90 94Q62 74 54 98q12 16 36 4zM110 94q28-20 36 4-12 16-36 4z',
    line: 'M88 110l-12 12M112 110l12 12',
  },
  'bug-queen': {
    solid: 'M80 88l-3-24 14 10 9-20 9 20 14-10-3 24zM84 93h32q14 34-16 54-30-20-16-54z',
    line: 'M82 100L58 92M118 100l24-8M82 112l-14 6M118 112l14 6',
  },
};
