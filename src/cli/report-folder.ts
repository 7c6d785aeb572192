import { readdir, rm, rmdir } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { Mailbag } from '../campaign/dispatch/index.ts';
import type { CampaignReplay, ReportOptions } from '../campaign/report/index.ts';
import { InputError, must, REFEREE, type Picture, type Seat } from '../kernel/index.ts';
import { dispatchFiles, DISPATCHES_FOLDER, type Pending } from '../platform/dispatch-files.ts';
import { refuseToOverwrite, writeWhole } from '../platform/files.ts';
import { folderNames, REPORT_FILES, reportFile } from '../platform/report-files.ts';
import type { CampaignGame } from '../rulesets/meta-campaign/index.ts';

/** Where one seat's copy of the report goes. */
export interface Copy {
  seat: Seat;
  folder: string;
}

/** The GM's copy, and then each side's. */
export function copiesOf({ state: { sides } }: CampaignGame, root: string | undefined): Copy[] {
  if (root === undefined) return [];
  const folders = folderNames(
    sides.map(({ id }) => id),
    'side',
  );
  return [
    { seat: REFEREE, folder: root },
    ...sides.map(({ id }, index) => ({ seat: id, folder: join(root, must(folders[index])) })),
  ];
}

/** The files that one round's report may have and the next not, in a side's folder and in a battlegroup's. */
const IN_A_SIDE = /^(?:story-\d+\.\w+|round\.gif)$/;
const IN_A_DISPATCH = /^(?:story-\d+\.\w+|\d+\.md|map-\d+\.png)$/;

const namesIn = (folder: string) => readdir(folder).catch((): string[] => []);

/** What `resolve --report` writes. */
export class ReportFolder {
  readonly #sides: string[];
  readonly #files: Pending[];

  constructor(
    copies: readonly Copy[],
    replayOf: (seat: Seat) => CampaignReplay,
    options: ReportOptions & { pictures: Readonly<Record<string, Picture>>; animation: boolean | undefined },
  ) {
    this.#sides = copies.filter(({ seat }) => seat !== REFEREE).map(({ folder }) => folder);
    this.#files = copies.flatMap(({ seat, folder }) => {
      const replay = replayOf(seat);
      const report = REPORT_FILES.map((name): Pending => [name, () => reportFile(replay, name, options)]);
      const dispatches = seat === REFEREE ? [] : dispatchFiles(new Mailbag(replay, options), options);
      return [...report, ...dispatches].map(([path, make]): Pending => [join(folder, path), make]);
    });
  }

  /** Refuses to replace an input, or the saved game. */
  async protect(inputs: string[], output: string | undefined): Promise<void> {
    for (const path of [...this.#files.map(([each]) => each), ...(await this.#leftovers())]) {
      if (output !== undefined && relative(path, output) === '')
        throw new InputError(`${output} is one of the report's files. Save the game under another name.`);
      await refuseToOverwrite(path, inputs);
    }
  }

  async write(): Promise<void> {
    for (const path of await this.#leftovers()) await rm(path);
    // One map is compressed and written, off this thread, while the next is drawn.
    const waiting = this.#files.values();
    const writeInTurn = async () => {
      for (const [path, make] of waiting) await writeWhole(path, await make());
    };
    const faults = (await Promise.allSettled([writeInTurn(), writeInTurn()])).filter(
      (lane) => lane.status === 'rejected',
    );
    if (faults[0]) throw faults[0].reason;
    // Only an empty folder can be removed so, such as that of a battlegroup that is no more.
    for (const folder of await this.#dispatchFolders()) await rmdir(folder).catch(() => undefined);
  }

  async #dispatchFolders(): Promise<string[]> {
    const roots = this.#sides.map((side) => join(side, DISPATCHES_FOLDER));
    return (await Promise.all(roots.map(async (root) => (await namesIn(root)).map((name) => join(root, name))))).flat();
  }

  /** An earlier report's third message would be posted after this one's second, if it were left. */
  async #leftovers(): Promise<string[]> {
    const matching = (pattern: RegExp) => async (folder: string) =>
      (await namesIn(folder)).filter((name) => pattern.test(name)).map((name) => join(folder, name));
    const dispatches = (await this.#dispatchFolders()).map(matching(IN_A_DISPATCH));
    return (await Promise.all([...this.#sides.map(matching(IN_A_SIDE)), ...dispatches])).flat();
  }
}
