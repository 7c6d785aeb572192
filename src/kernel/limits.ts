/** Bounds on what a file or a command may ask for, each well above real use. */
export const LIMITS = {
  /** Bytes in a scenario, roster or orders file. */
  fileBytes: 32 * 1024 * 1024,
  /** Bytes in a saved game, or in a file that embeds pictures. */
  saveBytes: 400 * 1024 * 1024,
  pictureBytes: 32 * 1024 * 1024,
  picturePixels: 100_000_000,
  nesting: 64,
  yamlAliases: 1000,
  units: 20_000,
  /** Rows and columns in a roster, empty rows included, and the cells that a workbook spans. */
  sheetRows: 100_000,
  sheetColumns: 200,
  sheetCells: 5_000_000,
  /** Messages in a channel's export. */
  messages: 200_000,
  sides: 32,
  /** Columns, and rows. */
  mapSide: 500,
  walls: 20_000,
  /** Dice in one roll. */
  dice: 100,
  dieFaces: 100,
  /** Waypoints in one path. */
  waypoints: 64,
  idLength: 40,
  textLength: 8000,
} as const;
