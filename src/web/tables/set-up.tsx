import { Bot, ChartColumn, Download, Eye, Link2, Play, Users } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useNavigate } from 'react-router';
import {
  counted,
  InputError,
  listWords,
  opponentOf,
  REFEREE,
  SPECTATOR,
  type Mark,
  type Scene,
} from '../../kernel/index.ts';
import { roundWord } from '../../kernel/phrases.ts';
import { seriesOf } from '../../kernel/series.ts';
import { call } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { gameAddress } from '../entry/addresses.ts';
import { download } from '../imports/download.ts';
import { MapScreen } from '../map/map-screen.tsx';
import { MapView, type MapHit } from '../map/map-view.tsx';
import { Button } from '../ui/button.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Choices } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { toast } from '../ui/toasts.tsx';
import { Balance } from './balance.tsx';
import { markBriefed } from './briefing.tsx';
import { Force } from './force-builder.tsx';
import { LEVELS } from './levels.ts';
import { formOf } from '../imports/scenario-files.ts';
import { RuleSwitches } from './rule-switches.tsx';
import { scenarioOf, withUnitAt, type EditableScenario } from './editable-scenario.ts';
import { useKeptSetUp } from './use-kept-set-up.ts';

const OPPONENTS = [
  { value: 'bot', label: 'A bot', icon: Bot },
  { value: 'link', label: 'By link', icon: Link2 },
  { value: 'screen', label: 'One screen', icon: Users },
] as const;

/** In seconds, how long a side may keep the other waiting. */
const CLOCKS = [
  { value: '900', label: 'Live', detail: '15 minutes a move' },
  { value: '86400', label: 'Daily', detail: 'A day a move' },
  { value: '259200', label: 'Slow', detail: 'Three days a move' },
  { value: '0', label: 'No clock', detail: 'Nobody is hurried' },
];

/** In a live game, a question put out of turn waits a minute, and otherwise the server's usual day. */
const paceOf = (clock: string) => ({ clockSeconds: Number(clock), ...(clock === '900' && { answerSeconds: 60 }) });

/** A scene with nobody's turn shown, and a ring round the unit that is being placed. */
function beforePlay(whole: Scene, picked: string | null): Scene {
  const rings = whole.tokens.filter(({ id, unit }) => (unit ?? id) === picked);
  const marks = rings.map(({ id, at }): Mark => ({ kind: 'spot', style: 'selected', unit: id, at }));
  return {
    ...whole,
    marks: [...whole.marks.filter((mark) => mark.kind === 'tiles' && mark.label !== undefined), ...marks],
    tokens: whole.tokens.map((token) => ({
      ...token,
      status: token.status === 'destroyed' ? token.status : undefined,
    })),
  };
}

/** A scenario's map, with who is to play it and with what. */
export function SetUp({ original }: { original: EditableScenario }) {
  const navigate = useNavigate();
  const { chosen, choose, editable, isBuilt, setEditable, forget } = useKeptSetUp(original);
  const { ruleset, game, picture } = editable;
  const terms = ruleset.terms(game.scenario);
  const series = seriesOf(game.scenario);
  const usualSide = terms.first ?? terms.sides[0].id;
  const { kind = 'bot', level = terms.teaching ? 'easy' : 'normal', side = usualSide, clock = '259200' } = chosen;
  const units = ruleset.units(game.state);
  // A side with no units has lost before the game begins.
  const unmanned = terms.sides.filter(({ id }) => !units.some((unit) => unit.side === id)).map(({ name }) => name);
  const ready = unmanned.length === 0;
  const [building, setBuilding] = useState(!ready || isBuilt);
  const [unveiled, setUnveiled] = useState(false);
  const [wanted, setPicked] = useState<string | null>(null);
  const [balancing, setBalancing] = useState(false);

  // The host is about to play, and may yet choose either side. So secret places are shown only on request.
  const viewer = !building ? SPECTATOR : unveiled ? REFEREE : kind === 'screen' ? SPECTATOR : side;
  const view = ruleset.view(game.state, viewer);
  const known = ruleset.units(view);
  // A unit that has yet to enter has no place in anybody's view.
  const veiled = known.some(({ id, x }) => x === null && units.some((unit) => unit.id === id && unit.x !== null));
  const picked = known.some(({ id, x }) => id === wanted && x !== null) ? wanted : null;
  const scene = beforePlay(ruleset.scene(view), picked);
  const pictureUrl = useMemo(() => {
    const [saved] = Object.values(original.game.pictures);
    return picture ? URL.createObjectURL(picture) : saved && `data:${saved.type};base64,${saved.base64}`;
  }, [picture, original]);

  const start = useAction(
    () => {
      const query = {
        opponent: kind === 'bot' ? level : kind,
        side,
        ...(kind === 'link' && paceOf(clock)),
      };
      return call('POST /api/tables/import', { query, body: formOf(editable) });
    },
    {
      onDone: ({ id, seat }) => {
        forget();
        markBriefed(id);
        const invitation = kind === 'link' ? `&invite=${encodeURIComponent(opponentOf(terms.sides, side))}` : '';
        return navigate(gameAddress({ id, ruleset: ruleset.id }, seat) + invitation, { replace: true });
      },
    },
  );
  const change = (make: () => EditableScenario) => {
    try {
      setEditable(make());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      toast(error.message, 'bad');
    }
  };
  const keep = () => {
    const { name, text } = scenarioOf(editable);
    download(name, text);
  };
  const tap = ({ point, token }: MapHit) => {
    if (token) setPicked(token.unit ?? token.id);
    else if (picked !== null) change(() => withUnitAt(editable, picked, point));
  };

  const hint = picked === null ? 'Tap a unit to move it' : `Tap where ${picked} starts`;
  const map = (
    <MapView
      scene={scene}
      pictureUrl={pictureUrl ? () => pictureUrl : undefined}
      {...(building && { onTap: tap, hint })}
    />
  );
  return (
    <MapScreen title={terms.title} map={map}>
      <div className="stack grow">
        <div className="stack tight">
          <p className="eyebrow">
            {series?.title ?? ruleset.title}
            {series && ` · battle ${series.battle ?? 1}`} · {counted(terms.rounds, roundWord(ruleset))}
          </p>
          <h2 className="set-up-title">{terms.title}</h2>
          <p className="written muted">{terms.briefing}</p>
        </div>
        {ruleset.warnings?.(view).map(({ text }) => (
          <Notice key={text} tone="warn">
            {text}
          </Notice>
        ))}
        <Choices label="Opponent" options={OPPONENTS} value={kind} onChange={(value) => choose({ kind: value })} />
        {kind === 'bot' && (
          <Choices label="Strength" options={LEVELS} value={level} onChange={(value) => choose({ level: value })} />
        )}
        {kind === 'link' && (
          <Choices
            label="Clock"
            width="9rem"
            options={CLOCKS}
            value={clock}
            onChange={(value) => choose({ clock: value })}
          />
        )}
        {kind !== 'screen' && (
          <Choices
            label="My side"
            width="9rem"
            options={terms.sides.map(({ id, name }) => ({
              value: id,
              label: name,
              detail: terms.teaching && id === usualSide ? 'The lesson is for this side' : undefined,
            }))}
            value={side}
            onChange={(value) => {
              choose({ side: value });
              if (veiled) setBuilding(false);
            }}
          />
        )}
        <RuleSwitches editable={editable} onSet={(set) => choose({ switched: { ...chosen.switched, ...set } })} />
        {editable.roster && (
          <Disclosure
            summary="Build the forces"
            open={building}
            onToggle={({ currentTarget }) => {
              setBuilding(currentTarget.open);
              setPicked(null);
              setUnveiled(false);
            }}
          >
            {veiled && (
              <Notice
                tone="plain"
                actions={
                  <Button icon={Eye} onClick={() => setUnveiled(true)}>
                    Show every unit
                  </Button>
                }
              >
                Where hidden units start is a secret. If you look, to arrange them, you will know it when you play.
              </Notice>
            )}
            {terms.sides.map((each) => (
              <Force
                key={each.id}
                editable={editable}
                scene={scene}
                side={each}
                units={known.filter((unit) => unit.side === each.id)}
                picked={picked}
                onPick={setPicked}
                onChange={change}
              />
            ))}
            {isBuilt && (
              <div className="keys">
                <Button onClick={() => setEditable(original)}>Put the scenario's forces back</Button>
                <Button icon={Download} onClick={keep}>
                  Save as a file
                </Button>
              </div>
            )}
          </Disclosure>
        )}
      </div>
      <div className="actions">
        {!ready && <Notice tone="warn">Add a unit for {listWords(unmanned)} first, under Build the forces.</Notice>}
        <Button icon={ChartColumn} disabled={!ready} onClick={() => setBalancing(true)}>
          Balance
        </Button>
        <Button
          look="primary"
          className="grow"
          icon={Play}
          busy={start.isPending}
          disabled={!ready}
          onClick={() => start.mutate()}
        >
          Start the game
        </Button>
      </div>
      {balancing && <Balance files={editable} onClose={() => setBalancing(false)} />}
    </MapScreen>
  );
}
