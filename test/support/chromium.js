import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const INSTALLED = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const FIREFOX_NAMES = ['firefox-esr', 'firefox', 'firefox.exe'];
const FIREFOX_INSTALLED = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

function firstOf(names, installed) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return [...names.flatMap((name) => folders.map((folder) => join(folder, name))), ...installed].find(existsSync);
}

/** The browser named in SANDTABLE_CHROMIUM, or else the first Chromium or Chrome that can be found. */
export const findChromium = () => process.env.SANDTABLE_CHROMIUM || firstOf(NAMES, INSTALLED);

export const findFirefox = () => process.env.SANDTABLE_FIREFOX || firstOf(FIREFOX_NAMES, FIREFOX_INSTALLED);
