/** What the marks are drawn in. The orders' colours are those that campaign players know (MC-50). */
export const MARK = {
  red: '#e02b2b',
  yellow: '#ffd81f',
  orange: '#ff8a14',
  white: '#ffffff',
  cyan: '#4fe0e6',
  violet: '#c68cff',
  purple: '#6d28d9',
  green: '#58d98b',
  grey: '#d5d8da',
  sand: '#e8c98a',
  casing: '#171b20d9',
};
