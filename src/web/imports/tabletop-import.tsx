import { useMemo, useState } from 'react';
import { openGame } from '../../formats/game-file.ts';
import type { ScenarioFile } from '../../formats/scenario-file.ts';
import {
  facingNotes,
  joinTabletop,
  readTabletop,
  type Anchor,
  type Tabletop,
  type TabletopChoices,
} from '../../formats/tabletop/index.ts';
import { counted, LIMITS } from '../../kernel/index.ts';
import type { KnownPoint } from '../../rulesets/meta-campaign/index.ts';
import { MapView } from '../map/map-view.tsx';
import { Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/shell.tsx';
import { attempt } from './attempt.ts';
import { FileField } from './file-field.tsx';
import { LeftOutList } from './left-out.tsx';
import { completeAnchors, LineUp } from './line-up.tsx';
import { MergeBar } from './merge-bar.tsx';
import { TokenTable } from './token-table.tsx';
import type { Divert } from './use-usher.tsx';

interface TabletopImportProps<File> {
  file: File;
  /** A colour that fits no side may become one. */
  addSides?: boolean;
  /** The known points to start with. */
  anchors?: readonly Anchor[];
  pictureUrl?: (hash: string) => string;
  busy?: boolean;
  divert: Divert;
  /** `points` will line the same table up again. */
  onMerge: (next: File, points: KnownPoint[]) => void;
}

/** Reads a save's tokens, shows where they fall, and changes nothing until that is accepted. */
export function TabletopImport<File extends ScenarioFile>(props: TabletopImportProps<File>) {
  const [loaded, load] = useState<{ table: Tabletop; serial: number }>();
  const read = (bytes: Uint8Array) => {
    load(undefined);
    load({ table: readTabletop(bytes), serial: (loaded?.serial ?? 0) + 1 });
  };
  return (
    <div className="stack loose importing">
      <FileField
        label="Tabletop Simulator save"
        accept=".json"
        limit={LIMITS.saveBytes}
        hint="A token whose name starts with a callsign moves that unit. Any other becomes a new unit."
        takes={['tabletop']}
        divert={props.divert}
        onRead={read}
      />
      {loaded && <Joining key={loaded.serial} table={loaded.table} {...props} />}
    </div>
  );
}

function Joining<File extends ScenarioFile>(props: TabletopImportProps<File> & { table: Tabletop }) {
  const { file, table, addSides, pictureUrl, busy, onMerge } = props;
  const [choices, setChoices] = useState<TabletopChoices>({ addSides, anchors: props.anchors });
  const choose = (more: TabletopChoices) => setChoices({ ...choices, ...more });
  const { join, mistake } = useMemo(() => {
    const joined = (anchors: readonly Anchor[]) => attempt(() => joinTabletop(file, table, { ...choices, anchors }));
    const { value, mistake: wrong } = joined(completeAnchors(choices.anchors ?? []));
    // A point that is half typed must not take the list away.
    return { join: value ?? joined([]).value, mistake: wrong };
  }, [file, table, choices]);
  const scene = useMemo(() => {
    const game = join && openGame(join.file, { seed: '' });
    return game?.ruleset.scene(game.state);
  }, [join]);
  const facing = useMemo(() => (join ? facingNotes(join) : []), [join]);
  if (!join || !scene) return <Notice tone="bad">{mistake}</Notice>;

  const taken = join.tokens.filter(({ problem }) => problem === undefined).length;
  const left = join.tokens.length - taken;
  const absent = join.absent.map((name) => ({
    name,
    reason: 'No token has this callsign, so the unit stays as it is.',
  }));
  return (
    <>
      <LineUp
        anchors={choices.anchors ?? []}
        tokens={join.tokens.map(({ token }) => token.id)}
        outcome={{ description: join.alignment.description, mistake }}
        onChange={(anchors) => choose({ anchors })}
      />
      <div className="import-map">
        <MapView scene={scene} label="The map, as it will be" pictureUrl={pictureUrl} />
      </div>
      {facing.length > 0 && <Notice tone={facing.length > 1 ? 'warn' : 'info'}>{facing.join(' ')}</Notice>}
      {join.colours.size > 0 && (
        <Section title="Sides of the new units">
          <div className="columns import-fields">
            {[...join.colours].map(([colour, side]) => (
              <Field key={colour} label={`${colour} tokens`}>
                <select
                  value={side ?? ''}
                  onChange={({ target }) => choose({ sides: { ...choices.sides, [colour]: target.value || null } })}
                >
                  <option value="">Leave them out</option>
                  {file.sides.map(({ id, name = id }) => (
                    <option key={id} value={id}>
                      {name}
                    </option>
                  ))}
                  {join.newSides.includes(colour) && <option value={colour}>A new side</option>}
                </select>
              </Field>
            ))}
          </div>
        </Section>
      )}
      <Section title={`Tokens · ${join.tokens.length}`}>
        <TokenTable
          grid={scene.board.grid}
          tokens={join.tokens}
          types={join.types}
          choices={choices.tokens ?? {}}
          onChoose={(tokens) => choose({ tokens })}
        />
      </Section>
      <LeftOutList title="Did not match" leftOut={[...absent, ...join.leftOut]} />
      <MergeBar
        caveat={left > 0 ? `${counted(left, 'token is', 'tokens are')} left out` : undefined}
        busy={busy}
        disabled={mistake !== undefined || taken === 0}
        onClick={() => onMerge(join.file, join.alignment.points)}
      >
        Take {counted(taken, 'token')}
      </MergeBar>
    </>
  );
}
