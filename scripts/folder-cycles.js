/** The two folders, side by side, that an import leads out of and into. Null if either file is directly in the folder that has both. */
function crossing([from, to]) {
  const [source, target] = [from, to].map((path) => path.split('/').slice(0, -1));
  const depth = source.findIndex((name, index) => name !== target[index]);
  if (depth < 1 || depth >= target.length) return null;
  return [source, target].map((folders) => folders.slice(0, depth + 1).join('/'));
}

/** The imports of a shortest way from a folder back to itself, if there is one. */
function wayRound(start, leads) {
  const ways = new Map([[start, []]]);
  for (const [folder, way] of ways) {
    for (const [next, step] of leads.get(folder) ?? []) {
      if (next === start) return [...way, step];
      if (!ways.has(next)) ways.set(next, [...way, step]);
    }
  }
  return null;
}

/** Cycles between folders that have one parent, given each import as a pair of paths. Each cycle comes with an import for each step. */
export function folderCycles(imports) {
  const leads = new Map();
  for (const step of imports) {
    const [from, to] = crossing(step) ?? [];
    if (from) leads.set(from, (leads.get(from) ?? new Map()).set(to, step));
  }
  const cycles = new Map();
  for (const folder of leads.keys()) {
    const steps = wayRound(folder, leads);
    if (steps) cycles.set(String(steps.toSorted()), { parent: folder.replace(/\/[^/]+$/, ''), steps });
  }
  return [...cycles.values()];
}
