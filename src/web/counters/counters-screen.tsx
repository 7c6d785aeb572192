import { useMemo } from 'react';
import { groupBy } from '../../kernel/lists.ts';
import { battlegroupColours, unitsOf } from '../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { Notice } from '../ui/notice.tsx';
import { Page, Section } from '../ui/shell.tsx';
import { ArtCard } from './art-card.tsx';
import { ColourCard } from './colour-card.tsx';
import './counters.css';

/** The GM's choice of each battlegroup's colour, and of art for each unit type. */
export function CountersScreen() {
  const { view, sides } = useCampaign();
  const byType = useMemo(() => groupBy(unitsOf(view), ({ type }) => type), [view]);
  const types = Object.keys(view.data.types);
  const cards = (some: string[]) => (
    <ul className="counter-cards">
      {some.map((type) => (
        <ArtCard key={type} type={type} units={byType.get(type) ?? []} />
      ))}
    </ul>
  );
  const unused = types.filter((type) => !byType.has(type));
  return (
    <Page title="Counters" lead="A change is made at once, on every map and in the reports from the open round on.">
      {view.result && <Notice>The campaign is over, so its counters can no longer be changed.</Notice>}
      <fieldset className="stack loose" disabled={view.result !== null}>
        {sides.map(({ id, name }) => {
          const colours = [...battlegroupColours(view, sides, id)];
          return (
            colours.length > 0 && (
              <Section key={id} title={`Battlegroups of ${name}`}>
                <ul className="counter-cards">
                  {colours.map(([battlegroup, colour]) => (
                    <ColourCard key={battlegroup} side={id} {...{ battlegroup, colour }} />
                  ))}
                </ul>
              </Section>
            )
          );
        })}
        <Section title="Token art">
          <p className="muted">
            A picture takes the place of a type’s symbol. A side is not sent it until it has fielded or seen a unit of
            that type. The symbols are chosen under Rules.
          </p>
          {cards(types.filter((type) => byType.has(type)))}
          {unused.length > 0 && (
            <Disclosure summary={`Types that are not in play (${unused.length})`}>{cards(unused)}</Disclosure>
          )}
        </Section>
      </fieldset>
    </Page>
  );
}
