import type { Board } from '../../kernel/index.ts';

type Several = readonly [string, ...string[]];
/** One material, in shadow, in plain light and in the sun. */
type Tones = readonly [dark: string, plain: string, light: string];

export interface Palette {
  soil: readonly [string, string];
  tuft: string;
  grid: string;
  /** Each step of a hill adds this wash. */
  hill: string;
  contour: string;
  water: { bank: string; edge: string; shallows: string; deep: string; glint: string };
  marsh: string;
  reed: string;
  rough: string;
  undergrowth: string;
  crowns: readonly [Tones, ...Tones[]];
  crops: Several;
  stone: Tones;
  road: { edge: string; surface: string };
  yard: string;
  roofs: readonly [Tones, ...Tones[]];
  building: Tones;
  floor: Tones;
}

export const SHADOW = '#1d241c47';

// prettier-ignore
const temperate: Palette = {
  soil: ['#b4c08a', '#d0d2a2'], tuft: '#6f84484d', grid: '#2d352459',
  hill: '#e0c9924d', contour: '#86622fa6',
  water: { bank: '#dcd7ab', edge: '#4d7f8c', shallows: '#9ccbcf', deep: '#4a8db333', glint: '#e6f6f799' },
  marsh: '#7fa58a', reed: '#3f6347', rough: '#a8966c',
  undergrowth: '#7c9a60',
  crowns: [['#486a44', '#628851', '#7da062'], ['#4f7043', '#6f9354', '#8dac66'], ['#436548', '#5a8154', '#739862']],
  crops: ['#dccf90', '#c9ca86', '#d2bf8c', '#b7c280', '#e2d8a4'],
  stone: ['#625f5b', '#928d83', '#c5bfb1'],
  road: { edge: '#7d6a48', surface: '#eee1bb' },
  yard: '#d3c9ab',
  roofs: [['#7d5142', '#a36d56', '#c29073'], ['#595e66', '#757b83', '#999fa5'], ['#8b6144', '#a87953', '#c79a6e']],
  building: ['#4f4a45', '#8f877b', '#bdb4a4'],
  floor: ['#a39d8e', '#cfc9b8', '#d8d3c3'],
};

// prettier-ignore
const desert: Palette = {
  ...temperate,
  soil: ['#d6bc8a', '#e9d7ab'], tuft: '#9a7b474d', grid: '#4a381f59',
  hill: '#cf9f6238', contour: '#8d5a2aa6',
  water: { bank: '#b5b97f', edge: '#47838a', shallows: '#9ad2c9', deep: '#3a95aa33', glint: '#e6f6f799' },
  marsh: '#9cab7a', reed: '#5a6b3a', rough: '#a98558',
  undergrowth: '#a3a468',
  crowns: [['#4f5f35', '#6f8045', '#93a15a'], ['#566238', '#7d884a', '#a2aa62']],
  stone: ['#7a573e', '#ab815b', '#d9b588'],
  road: { edge: '#8b6d45', surface: '#f4ead0' },
  yard: '#c9ae85',
  roofs: [['#a98e6a', '#dcc9a6', '#f5ead2'], ['#96714f', '#c39c72', '#e0bf96']],
  building: ['#5e4b38', '#ab9473', '#dcc9a6'],
};

// prettier-ignore
const snow: Palette = {
  ...temperate,
  soil: ['#d5dfe6', '#f3f5f4'], tuft: '#8496a347', grid: '#2f435559',
  hill: '#ffffff47', contour: '#66819ba6',
  water: { bank: '#fbfdfe', edge: '#6d93ab', shallows: '#bcd9e6', deep: '#3f729c3d', glint: '#ffffff99' },
  marsh: '#a3b8b7', reed: '#6c6a52', rough: '#a5a7a5',
  undergrowth: '#a9bcba',
  crowns: [['#2f4c48', '#4b6d64', '#d3e2e2'], ['#34524a', '#587a6c', '#a9c4bc']],
  crops: ['#e6e4d8', '#d9dbd4', '#ece9df', '#d2d6d3'],
  stone: ['#565e69', '#87909b', '#e2e8ed'],
  road: { edge: '#77716a', surface: '#c9c1b3' },
  yard: '#c6c8c8',
};

// prettier-ignore
const interior: Palette = {
  ...temperate,
  soil: ['#8b949b', '#9da5aa'], tuft: '#00000000', grid: '#161c2366',
  hill: '#dfe5e833', contour: '#39424ba6',
  water: { bank: '#6d777e', edge: '#27505e', shallows: '#6cb0bb', deep: '#1f6f9140', glint: '#e6f6f799' },
  rough: '#5f6260',
  stone: ['#454a52', '#6f757d', '#a7adb3'],
  road: { edge: '#d1b550', surface: '#7f8992' },
  yard: '#b3b7b6',
  building: ['#1d232a', '#38414b', '#5b6672'],
  floor: ['#9aa4aa', '#c1c9cd', '#cad1d4'],
};

export const PALETTES: Record<Board['theme'], Palette> = { temperate, desert, snow, interior };
