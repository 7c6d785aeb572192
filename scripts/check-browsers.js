// Fails if the page's scripts or styles use what one of its browsers lacks, by MDN's data. Vite lowers syntax, but no API.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { BROWSERS } from './browsers.js';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');
const PAGE = 'src/web';

/** What the page does without where it is missing, and how. */
const OPTIONAL = [
  // Toasts float by themselves.
  /\.togglePopover$/,
  // A picture is saved in place of being copied.
  /\.ClipboardItem$/,
  // Vite rewrites it.
  /^light-dark\(\)$/,
  // These only refine how something looks.
  /\.imageSmoothingQuality$|^(?:cursor|resize|scrollbar-|text-wrap|:selection|-webkit-tap-highlight-color)/,
];

const isBefore = (a, b) => a.localeCompare(b, 'en', { numeric: true }) < 0;

/** The browsers that lack a feature. Vite adds the prefixes that styles need. */
function lacking(feature, { prefixed = false } = {}) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const works = ({ version_added: from, version_removed: to, flags, prefix, alternative_name: alias }, version) =>
    /\d/.test(from) &&
    !isBefore(version, from.replace('≤', '')) &&
    (!to || isBefore(version, to)) &&
    !flags &&
    (prefixed || !(prefix ?? alias));
  return BROWSERS.filter(({ mdn, version }) => ![support[mdn] ?? []].flat().some((each) => works(each, version)));
}

const faults = [];

function judge(place, name, feature, options) {
  const browsers = lacking(feature, options).map(({ mdn, version }) => `${mdn} ${version}`);
  if (browsers.length > 0 && !OPTIONAL.some((pattern) => pattern.test(name)))
    faults.push(`${place}: ${name} is not in ${browsers.join(', ')}`);
}

/** By interface, with `Window` also holding every global. */
const INTERFACES = { ...api, ...javascript.builtins, Window: { ...api, ...javascript.builtins, ...api.Window } };
const keysFor = (member) => [member, `${member}_static`, member.replace(/^on(.+)/, '$1_event')];

/**
 * Types are slow to work out, so they are asked for only where a name is that of something new, and of nothing older.
 * A member that shares an older one's name goes unchecked.
 */
const [DOUBTFUL, OLDER] = [new Set(), new Set()];
for (const members of Object.values(INTERFACES).filter((each) => lacking(each).length === 0))
  for (const [key, feature] of Object.entries(members)) (lacking(feature).length > 0 ? DOUBTFUL : OLDER).add(key);
const isDoubtful = (name) => !OLDER.has(name) && keysFor(name).some((key) => DOUBTFUL.has(key));

function checkScripts() {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: console.error };
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(join(PAGE, 'tsconfig.json'), {}, host);
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const isBuiltIn = (source) => program.isSourceFileDefaultLibrary(source) || /@types\/node\//.test(source.fileName);

  /** MDN lists a mixin's members under the interfaces that have it, so the object's own are tried too. */
  const ownersOf = (node, declaration) => {
    if (!ts.isPropertyAccessExpression(node.parent) || node.parent.name !== node)
      return [ts.isInterfaceDeclaration(declaration.parent) ? declaration.parent.name.text : 'Window'];
    const lineage = (type) => [type.symbol?.name, ...(type.getBaseTypes() ?? []).flatMap(lineage)];
    const object = node.parent.expression;
    const declared = declaration.parent.name?.text?.replace(/Constructor$|^Readonly/, '');
    const written = object.getText().replace(/^(?:window|globalThis|self)$/, 'Window');
    return [declared, written, ...lineage(checker.getTypeAtLocation(object).getNonNullableType())];
  };
  const visit = (node, source) => {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    ts.forEachChild(node, (child) => visit(child, source));
    if (!ts.isIdentifier(node) || !isDoubtful(node.text)) return;
    const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
    const declaration = declarations.find((each) => isBuiltIn(each.getSourceFile()));
    if (!declaration) return;
    const [found] = ownersOf(node, declaration).flatMap((owner) =>
      keysFor(node.text).flatMap((key) => (INTERFACES[owner]?.[key] ? { owner, feature: INTERFACES[owner][key] } : [])),
    );
    const place = `${relative('.', source.fileName)}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
    if (found) judge(place, `${found.owner}.${node.text}`, found.feature);
  };
  // Of the server, the page has only types.
  const isShipped = (source) => !source.isDeclarationFile && !/node_modules|src\/server\//.test(source.fileName);
  for (const source of program.getSourceFiles().filter(isShipped)) visit(source, source);
}

/** MDN files functions such as `color-mix()` under their types. */
const flattened = (features) =>
  Object.entries(features).flatMap(([name, feature]) =>
    name === '__compat' ? [] : [...flattened(feature), [name, feature]],
  );
const FUNCTIONS = new Map(flattened(css.types));

function checkStyles(file) {
  const text = readFileSync(file, 'utf8').replace(/\/\*[^]*?\*\/|'.*?'/g, (skipped) => skipped.replace(/.+/g, ''));
  const each = (pattern, featuresIn) => {
    for (const match of text.matchAll(pattern)) {
      const place = `${file}:${text.slice(0, match.index).split('\n').length}`;
      for (const [name, feature] of featuresIn(...match.slice(1))) judge(place, name, feature, { prefixed: true });
    }
  };
  each(/@([a-z-]+)/g, (name) => [[`@${name}`, css['at-rules'][name]]]);
  each(/:([a-z][a-z-]+)/g, (name) => [[`:${name}`, css.selectors[name]]]);
  each(/([a-z-]+): ([^;{}]+);/g, (property, value) => {
    const feature = css.properties[property];
    const words = lacking(feature, { prefixed: true }).length > 0 ? [] : (value.match(/[\w-]+/g) ?? []);
    return [
      [property, feature],
      ...words.map((word) => [`${property}: ${word}`, feature?.[word]]),
      ...[...value.matchAll(/([a-z-]+)\(/g)].map(([, name]) => [`${name}()`, FUNCTIONS.get(name)]),
      ...[...value.matchAll(/\d([a-z]+)\b/g)].map(([, unit]) => [unit, css.types.length[unit]]),
    ];
  });
}

checkScripts();
for (const file of readdirSync(PAGE, { recursive: true })) if (file.endsWith('.css')) checkStyles(join(PAGE, file));
if (faults.length > 0) {
  console.error(
    `${faults.join('\n')}\nUse something older, or give it a fallback and list it in this script's OPTIONAL.`,
  );
  process.exitCode = 1;
}
