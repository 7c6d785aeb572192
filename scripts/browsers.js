/** The oldest browsers that the page is built for, by the names that MDN's data and Vite have for each. */
export const BROWSERS = [
  { mdn: 'chrome', vite: 'chrome', version: '117' },
  { mdn: 'edge', vite: 'edge', version: '117' },
  { mdn: 'firefox', vite: 'firefox', version: '121' },
  { mdn: 'safari', vite: 'safari', version: '16.4' },
  { mdn: 'safari_ios', vite: 'ios', version: '16.4' },
];
