import { profileOf, setsUp } from '../../../rulesets/meta-campaign/index.ts';
import { sameTile } from '../lexicon/places.ts';
import { is, type Term } from '../lexicon/terms.ts';
import type { Verb } from '../lexicon/verbs.ts';
import { isPadding, isPunctuation, isVerb, placeFrom, restOfClause } from './clause.ts';
import type { Cursor } from './cursor.ts';
import { leaderAt } from './groups.ts';
import { isStrike, legsOf, newStep, travels } from './tree.ts';

// Which of its senses a verb has, from its object and from what the unit can do: "drop" may unload, resupply, bomb or deploy.

/** A verb in its clause, as far as choosing among its senses. */
interface Use {
  cursor: Cursor;
  lemma: string;
  /** The first word of its object. */
  object: Term;
  has: (test: (term: Term) => unknown) => boolean;
  /** Its object is a thing that the rules do not know: "the black box". */
  strange: boolean;
  /** A place or a direction follows in its clause. */
  placed: boolean;
}

/** `null` is a verb that adds nothing, like the "gets out" of "the crew gets out and repairs it". */
type Sense = (use: Use) => Verb | null;

/** Whether a unit is a passenger, or will be by this step. */
const isAboard = ({ speaker, parse }: Cursor, { unit }: Term) =>
  !!unit &&
  (unit.aboard === speaker.unit.id ||
    parse.steps.some(({ verb, things }) => verb === 'load' && things.some((thing) => thing.unit === unit)));

const carried =
  ({ cursor }: Use) =>
  (term: Term) =>
    isAboard(cursor, term);
const supplies = (term: Term) => is(term, 'supplies');
const kind = (term: Term) => term.kind !== undefined;
const friend =
  ({ cursor }: Use) =>
  (term: Term) =>
    cursor.isFriend(term);
const rides = ({ cursor }: Use) =>
  cursor.speaker.unit.aboard !== undefined ||
  (cursor.profile.capacity === 0 && cursor.parse.steps.some(({ verb }) => verb === 'load'));
const carries = ({ cursor }: Use) => cursor.profile.capacity > 0;

function dropping(use: Use): Verb | null {
  const { cursor, lemma, has, object, strange, placed } = use;
  if (cursor.speaker.unit.layer === 'orbit') return 'deploy';
  if (has(kind) && cursor.can('construct')) return 'construct';
  if (has(supplies)) return 'resupply';
  if (
    is(object, 'bombs') ||
    object.verbs.includes('bombard') ||
    has((term) => cursor.isFoe(term)) ||
    (cursor.can('air-strike') && lemma === 'drop')
  )
    return 'fire';
  if (is(cursor.peek(1), 'back')) return 'move';
  if (
    has(carried(use)) ||
    rides(use) ||
    (carries(use) && (has((term) => is(term, 'passengers')) || (lemma === 'drop' && !strange)))
  )
    return 'unload';
  if (strange || object.unknown) return 'errand';
  if (lemma === 'deploy' && cursor.profile.class === 'aircraft') return 'deploy';
  return placed && is(cursor.peek(1), 'to', 'filler') ? 'move' : 'routine';
}

const SENSES: Partial<Record<Verb, Sense>> = {
  give(use) {
    const { cursor, lemma, has, object, strange } = use;
    if (lemma === 'drop' || lemma === 'deploy') return dropping(use);
    if (lemma === 'patch')
      return cursor.can('aid') ? 'aid' : has((term) => term.mend ?? friend(use)(term)) ? 'repair' : 'routine';
    if (lemma === 'let')
      return has((term) => /^(?:out|off)$/i.test(term.text) || term.verbs[0] === 'unload')
        ? 'unload'
        : has(friend(use)) && carries(use) && has((term) => is(term, 'aboard', 'at'))
          ? 'load'
          : 'routine';
    if (lemma === 'help' || lemma === 'assist') {
      if (
        cursor.can('aid') &&
        has((term) => friend(use)(term) || term.treat || /^(?:wounded|injured)$/i.test(term.text))
      )
        return 'aid';
      return strange || object.treat ? 'errand' : 'routine';
    }
    if (lemma === 'give' && cursor.can('repair') && has(friend(use)) && has(({ mend }) => mend === 'hits'))
      return 'repair';
    if (has(supplies) && cursor.can('resupply') && (lemma !== 'bring' || has(friend(use)))) return 'resupply';
    if (has(({ text }) => /^(?:lift|ride)$/i.test(text)) && carries(use)) return 'load';
    if (has(({ proper }) => proper)) return null;
    if (lemma === 'bring' || lemma === 'deliver') return 'move';
    return strange || object.treat ? 'errand' : 'routine';
  },
  lay({ cursor, lemma, has, object, strange }) {
    if (has(kind)) return 'construct';
    if (isVerb(object) && !is(object, 'scenery', 'filler')) return null;
    if (lemma === 'roll') return 'move';
    if (has((term) => term.unit?.aboard === cursor.speaker.unit.id)) return 'unload';
    if (cursor.isFriend(object) && lemma !== 'put')
      return cursor.stepped && cursor.can('construct') ? 'dig-in' : 'errand';
    if (lemma === 'put' && /^(?:me|us)$/i.test(object.text) && has(({ spot }) => spot)) return 'move';
    if (lemma === 'put' && !strange) return null;
    if (lemma === 'fortify') return cursor.can('construct') && strange ? 'construct' : 'dig-in';
    if (strange || object.unknown) return cursor.can('construct') && lemma !== 'lay' ? 'construct' : 'errand';
    return cursor.role === 'movement' && legsOf(cursor.parse).length === 0 ? 'stay' : 'routine';
  },
  construct: ({ cursor, has }) => (cursor.peek().proper || has(kind) ? 'construct' : 'errand'),
  'set-up': (use) =>
    carries(use) && !setsUp(use.cursor.profile) ? 'unload' : use.cursor.stepped ? 'set-up' : 'routine',
  'pack-up': ({ cursor }) => (cursor.stepped && setsUp(cursor.profile) ? 'pack-up' : null),
  funnel: ({ cursor }) => (cursor.stepped ? 'funnel' : 'errand'),
  'supply-drop': ({ cursor }) => (cursor.stepped && cursor.profile.class !== 'aircraft' ? 'supply-drop' : 'resupply'),
  'fight-fire': ({ cursor }) => (cursor.stepped ? 'fight-fire' : 'errand'),
  use(use) {
    const { cursor, has, strange, object } = use;
    if (cursor.can('aid') && has(friend(use)) && !has(({ proper }) => proper)) return 'aid';
    return strange || object.unknown ? 'errand' : null;
  },
  'dig-in'({ cursor, lemma, has }) {
    if (cursor.stepped && has(kind) && lemma === 'entrench') return 'construct';
    if (lemma === 'dug' && !cursor.can('dig-in')) return 'stay';
    return lemma === 'dig' && has(kind) && !cursor.peek().proper ? 'construct' : 'dig-in';
  },
  load(use) {
    const { cursor, lemma, has, object, strange } = use;
    if (is(object, 'bombs', 'supplies') || object.verbs.includes('bombard'))
      return carries(use) || cursor.can('resupply') ? 'errand' : 'fire';
    // "Get in behind BRAVO" boards nothing.
    if (is(cursor.peek(1), 'near') && !cursor.peek().proper) return 'routine';
    if (has(friend(use)) || (cursor.peek().proper && !strange)) return 'load';
    if (object.spot ?? is(object, 'scenery')) return lemma === 'take' ? 'fire' : 'move';
    if (lemma === 'take' && !carries(use)) return 'fire';
    if (lemma === 'get' && /^(?:position|range|cover|formation|there)$/i.test(cursor.peek(1).text)) return 'routine';
    return strange ? 'errand' : 'load';
  },
  unload(use) {
    const { cursor, has, object, strange } = use;
    if (use.lemma === 'exit' && carries(use) && is(cursor.peek(1), 'to', 'via')) return 'move';
    if (use.lemma === 'leave')
      return (carries(use) && carried(use)(object)) || (rides(use) && cursor.isFriend(object)) ? 'unload' : null;
    // A ramp is lowered to let people on, too.
    if (
      /ramp$/i.test(cursor.peek().text) &&
      !Object.values(cursor.speaker.known.view.units).some(({ aboard }) => aboard === cursor.speaker.unit.id)
    )
      return null;
    if (has(kind) && cursor.can('construct')) return 'construct';
    if (
      has((term) => cursor.isFoe(term)) &&
      !has(carried(use)) &&
      !rides(use) &&
      !has(friend(use)) &&
      !is(object, 'passengers')
    )
      return 'fire';
    if (has(supplies)) return 'resupply';
    if (use.lemma === 'put' && !has(carried(use)) && !(is(cursor.peek(1), 'they') && carries(use)))
      return SENSES.lay?.(use) ?? null;
    if (is(cursor.peek(-1), 'crew') || cursor.parse.steps.some(({ verb }) => verb === 'crew-repair')) return null;
    if (carries(use) || rides(use))
      return strange && !has(carried(use)) && !has((term) => is(term, 'passengers')) && !rides(use)
        ? 'errand'
        : 'unload';
    if (cursor.peek().proper)
      return is(object, 'at', 'foe') && has((term) => is(term, 'foe', 'that')) ? 'fire' : 'unload';
    return strange ? 'errand' : 'move';
  },
  resupply(use) {
    const { cursor, lemma, has } = use;
    if (cursor.peek().proper) return 'resupply';
    if (lemma === 'supply') return has(friend(use)) && cursor.can('resupply') ? 'resupply' : null;
    return cursor.can('resupply') || cursor.speaker.unit.layer === 'landed' || !cursor.speaker.unit.armed
      ? 'resupply'
      : 'routine';
  },
  aid: (use) =>
    use.cursor.can('aid') ||
    use.has(friend(use)) ||
    (use.cursor.peek().proper && use.cursor.parse.steps.length === 0 && isPunctuation(use.cursor.peek(1)))
      ? 'aid'
      : 'routine',
  repair: ({ cursor, strange, has }) =>
    strange && !cursor.peek().proper && !has((term) => term.mend ?? cursor.isFriend(term)) ? 'errand' : 'repair',
  land: (use) =>
    use.lemma === 'set' && (carried(use)(use.object) || (carries(use) && is(use.object, 'they'))) ? 'unload' : 'land',
  'take-off': ({ cursor, strange }) =>
    cursor.peek().proper ||
    cursor.speaker.unit.layer === 'landed' ||
    cursor.parse.steps.some(({ verb }) => verb === 'land')
      ? 'take-off'
      : strange
        ? 'errand'
        : null,
  bombard: ({ cursor }) => (cursor.peek().proper || cursor.can('bombard') ? 'bombard' : 'fire'),
  orbit: ({ cursor }) =>
    cursor.speaker.unit.layer === 'orbit' && (cursor.terms.length > 1 || cursor.role === 'end')
      ? null
      : is(cursor.peek(1), 'near')
        ? 'stay'
        : is(cursor.peek(-1), 'from')
          ? null
          : 'orbit',
  take(use) {
    const { cursor, object, strange } = use;
    if (object.spot) return 'take';
    if (
      cursor.isSelf(object) ||
      is(object, 'we') ||
      carried(use)(object) ||
      (use.placed && use.has((term) => is(term, 'to')))
    )
      return 'move';
    if (use.has(({ spot }) => spot)) return 'take';
    if (object.unknown && !strange) return null;
    if (object.value !== undefined || is(object, 'speed', 'slot', 'not', 'blank')) return null;
    return strange ? 'errand' : 'routine';
  },
  cover({ cursor, has }) {
    if (
      !cursor.can('defensive-fire') ||
      !has((term) => term.spot ?? cursor.isFriend(term)) ||
      cursor.parse.steps.some(({ verb }) => isStrike(verb) || travels(verb))
    )
      return 'routine';
    return /^(?:cover|protect)/i.test(cursor.peek().text) ? 'defensive-fire' : 'cover';
  },
  join(use) {
    const { cursor, object } = use;
    if (leaderAt(cursor, cursor.at + 1, true)) return 'join';
    if (is(object, 'scenery') || object.spot) return 'move';
    return cursor.role === 'action' &&
      !is(object, 'they') &&
      !isPunctuation(cursor.peek(1)) &&
      !/group|formation/i.test(cursor.peek(2).text)
      ? 'routine'
      : 'join';
  },
  move(use) {
    const { cursor, lemma, strange, placed, has } = use;
    if (/^(?:jump|hop|leap)$/.test(lemma) && rides(use)) return 'unload';
    if (
      /^(?:bring|deliver|carry|haul|ferry|run|drive)$/.test(lemma) &&
      is(use.object, 'supplies') &&
      has(friend(use)) &&
      cursor.can('resupply')
    ) {
      if (legsOf(cursor.parse).length === 0 && cursor.role === 'sentence')
        cursor.parse.steps.push(newStep('move', cursor.role, { text: cursor.peek().text }));
      return 'resupply';
    }
    if (lemma === 'movement' && cursor.role === 'tracker' && !(cursor.stepped && cursor.clause.cost)) return null;
    if (
      cursor.role === 'action' &&
      (strange || (is(use.object, 'scenery') && /^(?:climb|enter)$/.test(lemma))) &&
      !placed &&
      /^(?:climb|enter|cross|run|send|bring|carry|deliver)$/.test(lemma)
    )
      return 'errand';
    if (/^(?:sneak|creep|slink|infiltrate)$/.test(lemma) && cursor.can('stealth') && !cursor.speaker.official)
      return 'stealth';
    if (lemma === 'flank' && !has((term) => is(term, 'to', 'via'))) return 'routine';
    return 'move';
  },
  stay({ cursor, lemma }) {
    const index = placeFrom(
      cursor,
      cursor.skip(cursor.at + 1, (term) => is(term, 'at', 'near') || cursor.isSelf(term)),
    );
    const flies =
      (/^(?:circle|loiter|hover)$/.test(lemma) || (/^(?:stop|halt)$/.test(lemma) && cursor.isSelf(cursor.peek(1)))) &&
      index !== null &&
      !sameTile(cursor.grid, cursor.term(index).spot?.at, cursor.here);
    return flies ? 'move' : 'stay';
  },
  routine(use) {
    const { cursor, lemma } = use;
    const led = is(cursor.peek(1), 'to') || (lemma === 'patrol' && cursor.profile.class === 'aircraft');
    const goes =
      /^(?:patrol|recon|recce|scouting|pass)$/.test(lemma) &&
      led &&
      placeFrom(
        cursor,
        cursor.skip(cursor.at + 1, (term) => is(term, 'to', 'at')),
      ) !== null;
    const flown =
      cursor.profile.class === 'aircraft' &&
      /^(?:cap|combat|air)$/.test(lemma) &&
      legsOf(cursor.parse).length === 0 &&
      cursor.role === 'sentence' &&
      use.placed;
    // "Heads down" is an idiom, until a tile follows.
    const heads = is(cursor.peek(1), 'to', 'toward') && placeFrom(cursor, cursor.at + 2) !== null;
    return goes || flown || heads ? 'move' : 'routine';
  },
  errand({ cursor, lemma, object }) {
    // "Burn for orbit".
    if (is(cursor.peek(1), 'for', 'to') && cursor.peek(2).verbs[0] === 'orbit') return null;
    if (
      /^(?:collect|rescue|recover|retrieve|evacuate)$/.test(lemma) &&
      cursor.isFriend(object) &&
      cursor.profile.capacity > 0
    )
      return 'load';
    if (cursor.stepped && /^hold/.test(lemma)) {
      cursor.parse.flags.add('holds-fire');
      return 'routine';
    }
    if (cursor.stepped && lemma === 'tow' && cursor.profile.capacity > 0)
      return cursor.terms.some(({ unit }) => unit && unit.aboard === undefined && unit !== cursor.speaker.unit) &&
        !cursor.parse.steps.some(({ verb }) => verb === 'load')
        ? 'load'
        : 'move';
    const index = cursor.skip(cursor.at + 1, (term) => (isPadding(term) && !is(term, 'to', 'det')) || !!term.way);
    if (
      /^(?:scout|sweep|cut|pop|tunnel|explore)$/.test(lemma) &&
      is(cursor.term(index), 'to', 'toward', 'via') &&
      restOfClause(cursor).some(({ spot }) => spot)
    )
      return 'move';
    return lemma === 'scout' && (isPunctuation(cursor.term(index)) || is(cursor.term(index), 'and'))
      ? 'routine'
      : 'errand';
  },
};

function useOf(cursor: Cursor): Use {
  const rest = restOfClause(cursor);
  const index = cursor.skip(
    cursor.at + 1,
    (term) => (isPadding(term) && !is(term, 'scenery', 'to', 'at')) || is(term, 'det'),
  );
  const object = cursor.term(index);
  const determined = cursor.terms.slice(cursor.at + 1, index).some((term) => is(term, 'det'));
  const noun = cursor.terms.slice(index, index + 3).filter((_, offset) => offset < rest.length + cursor.at + 1 - index);
  const known = noun.some(
    (term) => term.unit ?? term.kind ?? term.spot ?? term.mend ?? (term.type && !noun.some(({ unknown }) => unknown)),
  );
  return {
    cursor,
    lemma: cursor.peek().lemma ?? '',
    object,
    has: (test) => rest.some(test),
    strange: determined && !known && noun.some(({ unknown }) => unknown),
    placed: rest.some((term) => term.spot ?? term.way),
  };
}

/** Infantry that go "in" or "into" a friendly transport board it. */
function entersTransport(cursor: Cursor): boolean {
  const rest = restOfClause(cursor).filter((term) => !is(term, 'det', 'of'));
  const at = rest.findIndex(({ text }) => /^(?:in|into|inside|onto|aboard)$/i.test(text));
  const carrier = at < 0 ? undefined : rest[at + 1]?.unit;
  if (!carrier || cursor.profile.class !== 'infantry' || rest.slice(0, at).some(({ spot }) => spot)) return false;
  const { known, unit } = cursor.speaker;
  return unit.aboard === undefined && carrier.side === unit.side && profileOf(known.view, carrier).capacity > 0;
}

/** Some objects say what is done, whatever everyday verb brings them on: "call in a supply drop", "put her down". */
function toldByObject(use: Use): Verb | undefined {
  const { cursor, object, lemma } = use;
  if (cursor.peek().proper) return undefined;
  const flies = cursor.profile.class === 'aircraft';
  if (cursor.stepped && !flies && object.verbs[0] === 'supply-drop') return 'supply-drop';
  if (cursor.peek().verbs[0] === 'move' && entersTransport(cursor)) return 'load';
  if (
    flies &&
    /^(?:put|set|bring)$/.test(lemma) &&
    /^(?:her|it|us)$/i.test(cursor.peek(1).text) &&
    /^down$/i.test(cursor.peek(2).text)
  )
    return 'land';
  return undefined;
}

/** What the verb at the cursor asks for. Null if it adds nothing. */
export function senseOf(cursor: Cursor, verb: Verb): Verb | null {
  const use = useOf(cursor);
  // "Funnel R1, push it south" moves R1.
  const driven = () =>
    /\b(?:it|them|em|him)$/i.test(cursor.text(cursor.at, cursor.at + 2)) ||
    /\bthem$/i.test(cursor.peek().text) ||
    cursor.isFoe(use.object);
  if (cursor.step?.verb === 'funnel' && (verb === 'move' || verb === 'routine') && driven()) return null;
  const told = toldByObject(use);
  if (told) return told;
  const sense = SENSES[verb];
  const meant = sense ? sense(use) : verb;
  // Whatever the verb, Supply that goes to a friend is a Resupply.
  const hands = use.has(supplies) && use.has(friend(use)) && cursor.can('resupply') && !use.has(({ proper }) => proper);
  return hands && (meant === 'routine' || meant === 'errand') && use.has((term) => is(term, 'to')) ? 'resupply' : meant;
}
