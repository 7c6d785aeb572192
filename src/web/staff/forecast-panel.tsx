import { useMutation } from '@tanstack/react-query';
import { ChartColumn } from 'lucide-react';
import type { Forecast, Spread } from '../../campaign/staff/index.ts';
import { counted } from '../../kernel/index.ts';
import { profileOf, sideOf, unitNamed } from '../../rulesets/meta-campaign/index.ts';
import { useGameApi } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { UnitLine } from '../campaign/unit-card.tsx';
import { LongList } from '../campaign/unit-list.tsx';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/shell.tsx';
import { Empty } from '../ui/states.tsx';
import { percent } from './marks.ts';

/** The last forecast that was asked for. It is never made unasked, since it costs the server a hundred rounds. */
export function useForecast() {
  const { call } = useGameApi();
  const { view, rows } = useCampaign();
  const { data, isPending, mutate } = useMutation({
    mutationFn: async (basis: { view: typeof view; rows: typeof rows }) => ({
      ...basis,
      forecast: await call('POST /api/campaigns/:game/forecast', { body: { round: basis.view.round } }),
    }),
  });
  return {
    forecast: data?.forecast,
    outOfDate: data !== undefined && (data.view !== view || data.rows !== rows),
    busy: isPending,
    run: () => mutate({ view, rows }),
  };
}

interface ForecastPanelProps extends ReturnType<typeof useForecast> {
  /** How many units have no order. */
  holding: number;
  onShow: (unit: string) => void;
}

export function ForecastPanel({ forecast, outOfDate, busy, run, holding, onShow }: ForecastPanelProps) {
  const { view } = useCampaign();
  return (
    <>
      <p className="small muted">
        Round {view.round} is resolved {forecast ? forecast.runs : 'many'} times, on the orders and stances as they
        stand and with other dice, so this tells nothing of the real rolls. Only you see it.
      </p>
      {holding > 0 && <Notice>{counted(holding, 'unit has', 'units have')} no order or stance, and will hold.</Notice>}
      <div role="status">
        {outOfDate && <Notice tone="warn">The orders or the table have changed since this forecast.</Notice>}
      </div>
      {!forecast && (
        <Empty icon={ChartColumn} title="No forecast yet">
          It shows what each side is likely to lose, and which units are most at risk.
        </Empty>
      )}
      {forecast && <Totals forecast={forecast} />}
      {forecast && <Risks forecast={forecast} onShow={onShow} />}
      <div className="actions">
        <Button look="primary" icon={ChartColumn} busy={busy} onClick={run}>
          {forecast ? 'Forecast again' : `Forecast round ${view.round}`}
        </Button>
      </div>
    </>
  );
}

function Range({ spread: { mean, low, high } }: { spread: Spread }) {
  return (
    <td>
      <strong>{mean.toFixed(1)}</strong> {high > low && <span className="small muted">{`(${low} to ${high})`}</span>}
    </td>
  );
}

function Totals({ forecast }: { forecast: Forecast }) {
  const { view } = useCampaign();
  return (
    <Section title="Likely losses">
      <table className="table forecast-totals">
        <thead>
          <tr className="eyebrow">
            <th scope="col">Force</th>
            <th scope="col">Units destroyed</th>
            <th scope="col">FS and Hits</th>
          </tr>
        </thead>
        <tbody>
          {forecast.totals.map(({ side, battlegroup, destroyed, loss }) => (
            <tr key={`${side} ${battlegroup}`}>
              <th scope="row" className={battlegroup === null ? undefined : 'forecast-part'}>
                {battlegroup ?? sideOf(view, side)?.name}
              </th>
              <Range spread={destroyed} />
              <Range spread={loss} />
            </tr>
          ))}
        </tbody>
      </table>
      <p className="small muted">The mean, and the range that holds at least eight runs in ten.</p>
    </Section>
  );
}

function Risks({ forecast, onShow }: { forecast: Forecast; onShow: (unit: string) => void }) {
  const { view } = useCampaign();
  const risks = forecast.units.flatMap((risk) => {
    const unit = unitNamed(view, risk.unit);
    return unit ? { ...risk, unit } : [];
  });
  return (
    <Section title="Units at risk">
      {risks.length === 0 && <p className="muted">No unit lost anything in any run.</p>}
      <LongList items={risks}>
        {({ unit, destroyed, loss }) => (
          <li key={unit.id}>
            <button type="button" className="list-button" onClick={() => onShow(unit.id)}>
              <UnitLine unit={unit}>
                Loses {loss.toFixed(loss < 0.1 ? 2 : 1)} {profileOf(view, unit).health}
                {destroyed > 0 && <strong> · {percent(destroyed)} destroyed</strong>}
                {destroyed > 0 && (
                  <span className="forecast-chance bad">
                    <span style={{ width: percent(destroyed) }} />
                  </span>
                )}
              </UnitLine>
            </button>
          </li>
        )}
      </LongList>
    </Section>
  );
}
