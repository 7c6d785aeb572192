import { expect, test } from 'vitest';
import { idIn } from './form.ts';

const [server, id, message] = ['111111111111111111', '222222222222222222', '333333333333333333'];

test('an id is found in whatever Discord copies', () => {
  const link = `https://discord.com/channels/${server}/${id}`;
  for (const text of [` ${id} `, link, `${link}/${message}`, `<#${id}>`, `<@!${id}>`]) expect(idIn(text)).toBe(id);
  expect(idIn('#orders')).toBe('#orders');
});
