/** Bounds on what a file or a command may ask for, each well above real use. */
export const LIMITS = {
  /** Bytes in a scenario, roster or orders file. */
  fileBytes: 32 * 1024 * 1024,
  /** Bytes in a saved game, or in a file that embeds pictures. */
  saveBytes: 400 * 1024 * 1024,
  pictureBytes: 32 * 1024 * 1024,
  picturePixels: 100_000_000,
  /** Bytes in a unit type's art, which every player's page fetches. */
  artBytes: 1024 * 1024,
  nesting: 64,
  /** Characters of YAML, which takes far more time and memory to read than JSON. */
  yamlLength: 4_000_000,
  yamlAliases: 1000,
  /** Numbers, texts, lists and sets of fields in a scenario, a GM's file or a request. */
  values: 1_000_000,
  units: 20_000,
  skirmishUnits: 200,
  /** Rows and columns in a roster, empty rows included, and the cells in a workbook or a CSV file. */
  sheetRows: 100_000,
  sheetColumns: 200,
  sheetCells: 5_000_000,
  /** Messages in a channel's export. */
  messages: 200_000,
  /** Lines in a channel that is pasted, or exported as text or CSV. */
  lines: 1_000_000,
  /** Lines in one post, or in a file of orders that names no authors. */
  postLines: 200_000,
  sides: 32,
  /** Columns, and rows. */
  mapSide: 500,
  walls: 20_000,
  /** Tiles in the boxes round all of a map's areas, or round all of its effects'. */
  areaTiles: 5_000_000,
  /** Dice in one roll. */
  dice: 100,
  dieFaces: 100,
  /** Waypoints in one path. */
  waypoints: 64,
  /** Tiles searched for the ways round obstacles on one campaign order's path. */
  routeTiles: 20_000,
  /** Tiles out to which a campaign unit's reach is shaded. */
  shadedReach: 20,
  idLength: 40,
  textLength: 8000,
  /** Characters in a remark at a table, and the remarks that one side may make there. */
  remarkLength: 500,
  remarks: 1000,
  /** Bytes in a request, unless its route names another limit. */
  requestBytes: 64 * 1024,
  /** Bytes in a request that holds one order, a form or a list of names. */
  formBytes: 1024 * 1024,
  /** Bytes in a request that holds something for each unit of an army. */
  armyBytes: 16 * 1024 * 1024,
  /** Bytes of JSON in a request from anyone but a host, GM or Tac-Com. */
  playerRequestBytes: 256 * 1024,
  /** From one browser or token, or from one address when not signed in. */
  requestsPerMinute: 6000,
  /** How long a server gives one task, such as resolving a round. */
  taskSeconds: 120,
} as const;
