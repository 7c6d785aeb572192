import { SquareDashedMousePointer } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { PostsRead, QueryRow } from '../../server/api/index.ts';
import { useGameApi } from '../api/game.ts';
import { commandId, dimOthers } from '../campaign/command.ts';
import { useCampaign } from '../campaign/context.ts';
import { boxOfUnits } from '../campaign/focus.ts';
import type { Dropped } from '../drawings/dropped.ts';
import { FileCatcher } from '../drawings/file-catcher.tsx';
import { PictureDesk } from '../drawings/picture-desk.tsx';
import { sourceOf, sourcesIn, type Source } from '../drawings/use-drawing.ts';
import { isHandedOver } from '../imports/handover.ts';
import { MapScreen } from '../map/map-screen.tsx';
import { MapView, type MapHit } from '../map/map-view.tsx';
import { boardOf } from '../orders/board-entries.ts';
import { tapHint } from '../orders/order-composer.tsx';
import { OthersToggle } from '../orders/others-toggle.tsx';
import { useComposer } from '../orders/use-composer.ts';
import { useStanceOrders } from '../orders/use-stance-orders.ts';
import { IconButton } from '../ui/button.tsx';
import { toast } from '../ui/toasts.tsx';
import { Board } from './board.tsx';
import { exportsIn, NO_FILES, withFiles, type ExportFiles } from './export-media.ts';
import { Ordering } from './ordering.tsx';
import { PasteChannel } from './paste-channel.tsx';
import './tac-com.css';
import { useCommandUnits } from './use-command-units.ts';
import { useCommand } from './use-command.tsx';

type Panel = 'board' | 'paste' | 'order';

interface Doing {
  /** The round and command that this was begun in. */
  subject: string;
  panel: Panel;
  selected: string[];
  /** What a pasted channel would change, before it is accepted. */
  preview: PostsRead | null;
  /** The selection was opened to be looked at, so a tap on another unit turns to that one. Otherwise a tap aims. */
  browsing: boolean;
  /** The query that is being drawn. */
  query?: QueryRow;
  /** The export that is being read, and its media. */
  files: ExportFiles;
  /** Pictures that wait to be read. The first is on the map. */
  pictures: Source[];
}

const NOBODY: string[] = [];

/** A battlegroup's or a side's map of intentions, and its board of orders. */
export function OrdersScreen() {
  const [command, picker] = useCommand();
  const { view, status, rows, ordersOpen } = useCampaign();
  const { pictureUrl } = useGameApi();
  const [boxing, setBoxing] = useState(false);
  const [others, showOthers] = useState(true);
  const idle: Doing = {
    subject: `${view.round} ${commandId(command)}`,
    panel: 'board',
    selected: NOBODY,
    preview: null,
    browsing: false,
    files: NO_FILES,
    pictures: [],
  };
  const [kept, setDoing] = useState<Doing>({ ...idle, panel: isHandedOver('channel') ? 'paste' : 'board' });
  const doing = kept.subject === idle.subject ? kept : idle;
  const change = (changes: Partial<Doing>) =>
    setDoing({ ...doing, ...(changes.selected && { browsing: false, query: undefined }), ...changes });

  const units = useCommandUnits(command);
  const ids = useMemo(() => new Set(units.map(({ id }) => id)), [units]);
  const charge = useMemo(() => [...ids], [ids]);
  const selected = useMemo(() => doing.selected.filter((id) => ids.has(id)), [doing.selected, ids]);
  const pending = useMemo(() => {
    const previewed = doing.preview ? [...doing.preview.rows, ...doing.preview.declined] : [];
    const shown = [...new Map([...rows, ...previewed.map((row) => [row.unit, row] as const)]).values()];
    return {
      orders: shown.flatMap(({ order }) => order ?? []),
      problems: shown.flatMap(({ problem }) => problem ?? []),
    };
  }, [rows, doing.preview]);
  const { advice: staffed } = useStanceOrders(pending.orders, pending.problems);
  const orders = useMemo(() => [...pending.orders, ...staffed.map(({ order }) => order)], [pending, staffed]);
  const composer = useComposer({
    view,
    units: selected,
    orders,
    problems: pending.problems,
    rows,
    wording: status.settings,
    alone: selected.length > 0 && !others,
    closed: !ordersOpen,
  });
  const scene = useMemo(() => dimOthers(composer.scene, view, command), [composer.scene, view, command]);
  const panel =
    selected.length > 0 && (doing.panel === 'order' || composer.changed)
      ? 'order'
      : doing.panel === 'paste'
        ? 'paste'
        : 'board';

  const open = (unit: string) => change({ panel: 'order', selected: [unit], browsing: true });
  const draw = (chosen: string[], query?: QueryRow) => change({ panel: 'order', selected: chosen, query });
  const close = () => change({ panel: 'board', selected: NOBODY, preview: null, files: NO_FILES });
  const isAiming = ordersOpen && selected.length > 0 && !doing.browsing;
  const tap = (hit: MapHit) => {
    const own = hit.token && ids.has(hit.token.id) ? hit.token.id : null;
    if (panel === 'paste') return;
    if (own && !composer.changed && (hit.adding || boxing)) {
      change({
        panel: 'board',
        selected: selected.includes(own) ? selected.filter((id) => id !== own) : [...selected, own],
      });
    } else if (own && !composer.changed && !isAiming) open(own);
    else if (ordersOpen) composer.tap(hit);
  };

  const layOver = (hash: string, query?: QueryRow) => change({ pictures: [sourceOf(hash, query)] });
  const take = (dropped: Dropped[]) => {
    if (!ordersOpen) {
      toast('Orders are closed, so nothing was read.', 'bad');
      return;
    }
    // A folder by itself is the media of an export, which may come before or after it.
    if (exportsIn(dropped).length > 0 || dropped.some(({ path }) => path.includes('/'))) {
      if (composer.changed) {
        toast('Send or discard the order that you have begun, and drop it again.', 'bad');
        return;
      }
      change({
        panel: 'paste',
        selected: NOBODY,
        preview: null,
        pictures: [],
        files: withFiles(doing.files, dropped),
      });
      return;
    }
    const pictures = sourcesIn(dropped);
    if (pictures.length > 0) change({ pictures, preview: null });
  };
  const catcher = <FileCatcher hint="Drop a picture, or an export with its media folder" onFiles={take} />;
  const [source, ...waiting] = doing.pictures;
  if (source) {
    const done = (ordered: string[]) =>
      change({ pictures: waiting, ...(selected.some((id) => ordered.includes(id)) && { selected: NOBODY }) });
    return (
      <>
        {catcher}
        <PictureDesk
          key={source.key}
          source={source}
          waiting={waiting.length}
          side={command.side}
          charge={charge}
          onClose={done}
        />
      </>
    );
  }

  const map = (
    <MapView
      scene={scene}
      label={`Map of ${command.name}'s intentions`}
      pictureUrl={pictureUrl}
      focus={boxOfUnits(view, charge, 2.5)}
      reveal={panel === 'order' ? boxOfUnits(view, selected, 2.5) : null}
      tool={boxing ? 'box' : 'pan'}
      onTap={tap}
      onBox={(tokens) => {
        if (panel !== 'paste') change({ panel: 'board', selected: tokens.map(({ id }) => id) });
        setBoxing(false);
      }}
      hint={
        boxing
          ? 'Drag a box round the units'
          : doing.preview
            ? 'A preview: nothing has changed yet'
            : ordersOpen && tapHint(composer)
      }
      tools={
        <>
          {selected.length > 0 && <OthersToggle shown={others} onChange={showOthers} />}
          <IconButton
            icon={SquareDashedMousePointer}
            label="Select with a box (or hold Shift)"
            aria-pressed={boxing}
            onClick={() => setBoxing(!boxing)}
          />
        </>
      }
    />
  );
  return (
    <>
      {catcher}
      <MapScreen wide title={`Orders: ${command.name}`} map={map}>
        {panel === 'order' && (
          <Ordering key={selected.join()} composer={composer} query={doing.query} onLayOver={layOver} onClose={close} />
        )}
        {panel === 'paste' && (
          <PasteChannel
            side={command.side}
            files={doing.files}
            onFiles={(files) => change({ files })}
            preview={doing.preview}
            review={composer.review}
            onPreview={(preview) => change({ preview })}
            onClose={close}
          />
        )}
        {panel === 'board' && (
          <Board
            command={command}
            picker={picker}
            entries={boardOf(units, composer.review, rows)}
            selected={selected}
            onSelect={(chosen) => change({ panel: 'board', selected: chosen })}
            onOpen={open}
            onDraw={draw}
            onFiles={take}
            onLayOver={layOver}
            onPaste={() => change({ panel: 'paste', selected: NOBODY })}
          />
        )}
      </MapScreen>
    </>
  );
}
