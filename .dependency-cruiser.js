// An import may point only to a layer earlier in this list.
const layers = [
  'geometry',
  'kernel',
  'skirmish',
  'rulesets',
  'bots',
  'formats',
  'render',
  'campaign',
  'platform',
  'server',
  'cli',
];
const portable = layers.slice(0, layers.indexOf('platform'));
const folders = (names) => `^src/(${names.join('|')})/`;

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...layers.map((layer, index) =>
      forbid(
        `${layer}-imports-a-later-layer`,
        { path: folders([layer]) },
        { path: folders([...layers.slice(index + 1), 'web']) },
      ),
    ),
    forbid(
      'rulesets-import-each-other',
      { path: '^src/rulesets/([^/]+)/' },
      { path: '^src/rulesets/', pathNot: '^src/rulesets/$1/' },
    ),
    forbid('names-a-ruleset', { path: folders(['bots', 'render']) }, { path: '^src/rulesets/' }),
    forbid('node-in-portable-code', { path: folders([...portable, 'web']) }, { dependencyTypes: ['core'] }),
    forbid(
      'page-imports-server-code',
      { path: '^src/web/' },
      { path: folders(['platform', 'server', 'cli']), dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'sql-outside-storage',
      { path: '^src/', pathNot: '^src/server/storage/' },
      { path: 'node_modules/(kysely|pg|better-sqlite3)/' },
    ),
    forbid('circular', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$|/testing/' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
