/** Keys in a tree, a letter to a branch, so that most words are found to be no name by their first letter or two. */
export interface Branch<Thing> {
  letter: number;
  /** What the letters up to here name, if they are a whole key. */
  things: Thing[] | null;
  /** The first of the letters that may follow, and the next that may stand in this one's place. */
  child: Branch<Thing> | null;
  sibling: Branch<Thing> | null;
}

export function branchOf<Thing>(letter: number, sibling: Branch<Thing> | null = null): Branch<Thing> {
  return { letter, things: null, child: null, sibling };
}

function childOf<Thing>({ child }: Branch<Thing>, letter: number): Branch<Thing> | null {
  let branch = child;
  while (branch && branch.letter !== letter) branch = branch.sibling;
  return branch;
}

/** Where some letters lead, or null if no key goes that way. */
export function follow<Thing>(from: Branch<Thing>, letters: string): Branch<Thing> | null {
  let branch: Branch<Thing> | null = from;
  for (let at = 0; branch && at < letters.length; at++) branch = childOf(branch, letters.charCodeAt(at));
  return branch;
}

/** Where some letters lead, once the branches that they lack are added. */
export function grow<Thing>(from: Branch<Thing>, letters: string): Branch<Thing> {
  let branch = from;
  for (let at = 0; at < letters.length; at++) {
    const letter = letters.charCodeAt(at);
    branch = childOf(branch, letter) ?? (branch.child = branchOf(letter, branch.child));
  }
  return branch;
}
