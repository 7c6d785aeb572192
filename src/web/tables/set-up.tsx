import { Bot, ChartColumn, Download, Link2, Play, Users } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useNavigate } from 'react-router';
import { InputError, listWords, opponentOf, REFEREE, type Mark } from '../../kernel/index.ts';
import type { Level } from '../../server/api/index.ts';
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
import { Force } from './force-builder.tsx';
import { formOf, scenarioOf, withUnitAt, type ScenarioDraft } from './scenario-draft.ts';

const OPPONENTS = [
  { value: 'bot', label: 'A bot', icon: Bot },
  { value: 'link', label: 'By link', icon: Link2 },
  { value: 'screen', label: 'One screen', icon: Users },
] as const;

const LEVELS: { value: Level; label: string; detail: string }[] = [
  { value: 'easy', label: 'Easy', detail: 'Makes mistakes' },
  { value: 'normal', label: 'Normal', detail: 'Plays the odds' },
  { value: 'hard', label: 'Hard', detail: 'Looks ahead' },
];

/** In seconds, how long a question put out of turn waits. */
const PACES = [
  { value: '60', label: 'Live', detail: 'A minute to answer a chance of fire' },
  { value: '86400', label: 'Over days', detail: 'A day to answer it' },
];

/** A scenario's map, with who is to play it and with what. */
export function SetUp({ original }: { original: ScenarioDraft }) {
  const navigate = useNavigate();
  const [draft, setDraft] = useState(original);
  const { ruleset, game, picture } = draft;
  const terms = ruleset.terms(game.scenario);
  const [kind, setKind] = useState<(typeof OPPONENTS)[number]['value']>('bot');
  const [level, setLevel] = useState<Level>(terms.teaching ? 'easy' : 'normal');
  const usualSide = terms.first ?? terms.sides[0].id;
  const [side, setSide] = useState(usualSide);
  const [pace, setPace] = useState('60');
  const units = ruleset.units(game.state);
  // A side with no units has lost before the game begins.
  const unmanned = terms.sides.filter(({ id }) => !units.some((unit) => unit.side === id)).map(({ name }) => name);
  const ready = unmanned.length === 0;
  const [building, setBuilding] = useState(!ready);
  const [chosen, setPicked] = useState<string | null>(null);
  const picked = units.some(({ id }) => id === chosen) ? chosen : null;
  const [balancing, setBalancing] = useState(false);

  // Where a game has secrets, the enemy's places are shown only to someone who asks to arrange them.
  const scene = useMemo(() => {
    const whole = ruleset.scene(ruleset.view(game.state, building ? REFEREE : side));
    const rings = whole.tokens.filter(({ id, unit }) => (unit ?? id) === picked);
    const marks = rings.map(({ id, at }): Mark => ({ kind: 'spot', style: 'selected', unit: id, at }));
    return {
      ...whole,
      marks,
      tokens: whole.tokens.map((token) => ({
        ...token,
        status: token.status === 'destroyed' ? token.status : undefined,
      })),
    };
  }, [ruleset, game, building, side, picked]);
  const pictureUrl = useMemo(() => {
    const [saved] = Object.values(original.game.pictures);
    return picture ? URL.createObjectURL(picture) : saved && `data:${saved.type};base64,${saved.base64}`;
  }, [picture, original]);

  const start = useAction(
    () => {
      const query = {
        opponent: kind === 'bot' ? level : kind,
        side,
        ...(kind === 'link' && { answerSeconds: Number(pace) }),
      };
      return call('POST /api/tables/import', { query, body: formOf(draft) });
    },
    {
      onDone: ({ id, seat }) => {
        const invitation = kind === 'link' ? `&invite=${encodeURIComponent(opponentOf(terms.sides, side))}` : '';
        return navigate(gameAddress({ id, ruleset: ruleset.id }, seat) + invitation, { replace: true });
      },
    },
  );
  const change = (make: () => ScenarioDraft) => {
    try {
      setDraft(make());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      toast(error.message, 'bad');
    }
  };
  const keep = () => {
    const { name, text } = scenarioOf(draft);
    download(name, text);
  };
  const tap = ({ point, token }: MapHit) => {
    if (token) setPicked(token.unit ?? token.id);
    else if (picked !== null) change(() => withUnitAt(draft, picked, point));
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
            {ruleset.title} · {terms.rounds} rounds
          </p>
          <h2 className="set-up-title">{terms.title}</h2>
          <p className="written muted">{terms.briefing}</p>
        </div>
        {!ready && <Notice tone="warn">Add a unit for {listWords(unmanned)} first, under Build the forces.</Notice>}
        <Choices label="Opponent" options={OPPONENTS} value={kind} onChange={setKind} />
        {kind === 'bot' && <Choices label="Strength" options={LEVELS} value={level} onChange={setLevel} />}
        {kind === 'link' && ruleset.lapse && (
          <Choices label="Pace" width="9rem" options={PACES} value={pace} onChange={setPace} />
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
            onChange={setSide}
          />
        )}
        {draft.roster && (
          <Disclosure
            summary="Build the forces"
            open={building}
            onToggle={({ currentTarget }) => {
              setBuilding(currentTarget.open);
              setPicked(null);
            }}
          >
            {terms.sides.map((each) => (
              <Force
                key={each.id}
                draft={draft}
                scene={scene}
                side={each}
                picked={picked}
                onPick={setPicked}
                onChange={change}
              />
            ))}
            {draft !== original && (
              <div className="keys">
                <Button onClick={() => setDraft(original)}>Put the scenario's forces back</Button>
                <Button icon={Download} onClick={keep}>
                  Save as a file
                </Button>
              </div>
            )}
          </Disclosure>
        )}
      </div>
      <div className="actions">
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
      {balancing && <Balance files={draft} onClose={() => setBalancing(false)} />}
    </MapScreen>
  );
}
