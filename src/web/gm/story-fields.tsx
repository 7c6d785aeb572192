import type { Interlude } from '../../rulesets/meta-campaign/index.ts';
import { useGameQuery } from '../api/game.ts';
import { commandsOf } from '../campaign/command.ts';
import { useCampaign } from '../campaign/context.ts';
import { AudienceField, toggled } from '../campaign/fields.tsx';
import { ChannelField } from '../discord/pickers.tsx';
import { Checkbox, Choices } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { UploadField } from './upload-field.tsx';

type Story = Pick<Interlude, 'audience' | 'battlegroups' | 'channel' | 'picture'>;

/** A story's picture, and who it goes to. */
export function StoryFields({ story, onChange }: { story: Story; onChange: (changes: Story) => void }) {
  const { view, seat } = useCampaign();
  const known = useGameQuery('GET /api/campaigns/:game/discord').data?.bot;
  const bot = known?.state === 'off' ? undefined : known;
  const { audience, battlegroups, channel, picture } = story;
  const names = [...new Set(commandsOf(view, seat).flatMap(({ battlegroup }) => battlegroup ?? []))];
  const ways = [
    { value: 'sides', label: 'Sides' },
    { value: 'battlegroups', label: 'Battlegroups', unavailable: names.length === 0 },
    { value: 'channel', label: 'A channel', unavailable: !bot },
  ] as const;
  const way = battlegroups ? 'battlegroups' : channel === undefined ? 'sides' : 'channel';
  const pick = (picked: typeof way) =>
    onChange({
      audience: undefined,
      battlegroups: picked === 'battlegroups' ? [] : undefined,
      channel: picked === 'channel' ? '' : undefined,
    });
  return (
    <>
      <UploadField label="Picture" value={picture} onChange={(hash) => onChange({ picture: hash })} />
      <Choices label="It goes to" width="30%" options={ways} value={way} onChange={pick} />
      {way === 'sides' && <AudienceField value={audience} onChange={(told) => onChange({ audience: told })} />}
      {battlegroups && (
        <>
          <div className="gm-checks">
            {names.map((name) => (
              <Checkbox
                key={name}
                checked={battlegroups.includes(name)}
                onChange={(on) => onChange({ battlegroups: toggled(battlegroups, name, on) })}
              >
                {name}
              </Checkbox>
            ))}
          </div>
          <p className="small muted">
            {names.length === 0
              ? 'No unit is in a battlegroup.'
              : 'It is sent to these alone. The rest of their side can read it in the full report, and no other side can.'}
          </p>
        </>
      )}
      {way === 'channel' &&
        (bot ? (
          <ChannelField bot={bot} value={channel ?? ''} onChange={(id) => onChange({ channel: id })} />
        ) : (
          <Notice tone="warn">Only a Discord bot can post in any channel, and this server has none.</Notice>
        ))}
    </>
  );
}
