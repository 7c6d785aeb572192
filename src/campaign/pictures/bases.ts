import type { Point } from '../../geometry/index.ts';
import type { Mark, Scene } from '../../kernel/index.ts';
import { layoutTokens, type CloseUp, type SheetOptions, type Viewport } from '../../render/index.ts';
import { cardViewport } from '../../render/sheet/card.ts';
import { sheetMap } from '../../render/sheet/sheet.ts';
import { isStack, stacked, standing } from '../../render/sheet/stacks.ts';
import { metaCampaign, reviewOrders, type Campaign, type Order } from '../../rulesets/meta-campaign/index.ts';
import { Mailbag } from '../dispatch/index.ts';
import { intentionsScene, orderedScene, resultScene, type CampaignReplay } from '../report/index.ts';
import { guideMarks } from '../report/guide-marks.ts';
import { ringsRound } from '../report/intentions.ts';
import { inverse, project, stretchAt, type Homography } from './place/homography.ts';

/** A map that a person may have drawn on, as it was painted. */
export interface Base {
  scene: Scene;
  frame: Omit<Viewport, 'ratio'>;
  tileNames: boolean;
  counters: Counter[];
  /** It is the ground alone, so whatever tokens a picture has are the GM's own. */
  bare?: true;
}

/** A token or a stack where it is drawn, with the living units that it stands for. */
export interface Counter {
  at: Point;
  size: number;
  units: string[];
}

function countersIn(scene: Scene): Counter[] {
  return layoutTokens(scene).map(({ token, at, size }) => ({
    at,
    size,
    units: standing(isStack(token) ? token.members : [token]).map(({ id }) => id),
  }));
}

/** Counters in the pixels of a sheet that `toMap` places. */
export function countersOn(toMap: Homography, counters: readonly Counter[]): Counter[] {
  const fromMap = inverse(toMap);
  return counters.map(({ at, size, units }) => ({
    at: project(fromMap, at),
    size: size * stretchAt(fromMap, at),
    units,
  }));
}

function sheet(scene: Scene, options: SheetOptions = {}): Base {
  const { shown, frame, tileNames } = sheetMap(scene, options);
  return { scene: shown, frame, tileNames, counters: countersIn(shown) };
}

function card({ scene, crop, own }: CloseUp): Base {
  const shown = stacked(scene, { from: 1, own: new Set(own) });
  return { scene: shown, frame: cardViewport(crop, 1), tileNames: true, counters: countersIn(shown) };
}

/** What is ordered so far this round, and the poster's own units. */
interface Underway {
  ordered?: readonly Order[] | undefined;
  own?: readonly string[] | undefined;
}

/** The orders' arrows, the rings of the bot's answers, and the guides that a player's page draws round their unit. */
function marksFor(view: Campaign, { ordered = [], own = [] }: Underway): Mark[] {
  const { plans } = reviewOrders(view, ordered);
  const guides = own.flatMap((unit) => {
    const { type = 'hold' } = plans.find((plan) => plan.unit === unit) ?? {};
    const paces = new Set([type === 'hold' ? 'advance' : type, 'advance'] as const);
    return [...paces].flatMap((moving) => guideMarks(view, [unit], plans, { moving, aiming: undefined }));
  });
  const marks = intentionsScene(view, plans, []).marks.filter(({ unit }) => unit !== undefined);
  const others = plans.map(({ unit }) => unit).filter((unit) => !own.includes(unit));
  return [...guides, ...marks, ...ringsRound(view, others)];
}

/** No map shows them. */
const NO_DICE = { hash: '', key: '', attempt: 1 };

/** Every map that a side has been given, this round or last. */
export class Bases {
  readonly today: Base;
  /** Today's as the page and the bot's answers show it, with every token apart. */
  readonly unstacked: Base;
  readonly bare: Base;
  /** The marks that we may have drawn for this round's orders. */
  readonly ours: Mark[];
  readonly #scene: Scene;
  readonly #last: CampaignReplay | undefined;
  #all: Base[] | undefined;

  constructor(view: Campaign, last?: CampaignReplay, underway: Underway = {}) {
    const scene = metaCampaign.scene(view);
    this.#scene = scene;
    this.#last = last;
    this.today = sheet(scene);
    this.unstacked = this.today.scene === scene ? this.today : sheet(scene, { key: false });
    this.ours = marksFor(view, underway);
    const ground = { ...scene, tokens: [], marks: [] };
    const unadorned = {
      fixtures: [],
      seenTiles: undefined,
      board: { ...scene.board, places: [], terrain: {}, walls: [], doors: [] },
    };
    this.bare = {
      scene: scene.board.picture ? { ...ground, ...unadorned } : ground,
      frame: this.today.frame,
      tileNames: false,
      counters: standing(scene.tokens).map(({ id, at, size }) => ({ at, size, units: [id] })),
      bare: true,
    };
  }

  /** Those that a picture is placed by. Between them they have the ground, the tokens and the tiles' names. */
  *landmarks(): Generator<Base> {
    yield this.#scene.board.picture ? this.bare : this.today;
    yield planningSheet(this.#scene);
    if (this.#last) yield sheet(metaCampaign.scene(this.#last.before));
  }

  /** The dispatches' crops, whose stacks and lettering may hide too much of the ground for the sheets to place them. */
  *closeUps(): Generator<Base> {
    if (!this.#last) return;
    const mailbag = new Mailbag(this.#last, { dice: NO_DICE });
    for (const { battlegroup } of mailbag.dispatches().battlegroups) {
      yield* [...mailbag.cleanCopies(battlegroup), ...mailbag.closeUps(battlegroup)].map(card);
    }
  }

  /** Those with our own tokens, the likeliest first. */
  get all(): readonly Base[] {
    return (this.#all ??= [...this.#given()]);
  }

  *#given(): Generator<Base> {
    yield* new Set([this.today, this.unstacked]);
    // A map from before the battlegroups had their colours.
    if (this.#scene.tokens.some(({ group }) => group))
      yield sheet({ ...this.#scene, tokens: this.#scene.tokens.map((token) => ({ ...token, group: undefined })) });
    yield planningSheet(this.#scene);
    const last = this.#last;
    if (!last) return;
    yield sheet(resultScene(last));
    yield* this.closeUps();
    yield sheet(orderedScene(last));
    yield sheet(metaCampaign.scene(last.before));
    yield planningSheet(metaCampaign.scene(last.before));
  }
}

const planningSheet = (scene: Scene) => sheet({ ...scene, tokens: standing(scene.tokens) }, { planning: true });
