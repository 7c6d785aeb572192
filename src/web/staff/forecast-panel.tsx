import { ChartColumn } from 'lucide-react';
import type { Forecast, Spread } from '../../campaign/staff/index.ts';
import { counted } from '../../kernel/index.ts';
import { profileOf, sideOf, unitNamed } from '../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { UnitLine } from '../campaign/unit-card.tsx';
import { LongList } from '../campaign/unit-list.tsx';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/shell.tsx';
import { Empty } from '../ui/states.tsx';
import { percent } from './marks.ts';
import type { useForecast } from './use-forecast.ts';

interface ForecastPanelProps extends ReturnType<typeof useForecast> {
  /** How many units have no order. */
  holding: number;
  onShow: (unit: string) => void;
}

export function ForecastPanel({ forecast, wanted, outOfDate, busy, run, stop, holding, onShow }: ForecastPanelProps) {
  const { view } = useCampaign();
  return (
    <>
      <p className="small muted">
        Round {view.round} is resolved {forecast && !busy ? counted(forecast.runs, 'time') : 'many times'}, on the
        orders and stances as they stand and with other dice, so this tells nothing of the real rolls. Only you see it.
      </p>
      {holding > 0 && <Notice>{counted(holding, 'unit has', 'units have')} no order or stance, and will hold.</Notice>}
      <div role="status">
        {outOfDate && <Notice tone="warn">The orders or the table have changed since this forecast.</Notice>}
      </div>
      {busy && (
        <div className="row">
          <label className="stack tight forecast-progress">
            {forecast ? `Sharpening: ${forecast.runs} of ${wanted} runs` : 'Making the first runs…'}
            <progress max={wanted} value={forecast?.runs} />
          </label>
          <Button onClick={stop}>Stop</Button>
        </div>
      )}
      {!busy && forecast && forecast.runs !== wanted && (
        <Notice>
          It stopped at {forecast.runs} of {wanted} runs, so it is rougher. Forecast again to go on from there.
        </Notice>
      )}
      {!forecast && !busy && (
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
