import { networkInterfaces } from 'node:os';
import { InputError } from '../../kernel/index.ts';

export const LOOPBACK = '127.0.0.1';
export const EVERYWHERE = '0.0.0.0';

/** Of a host's name or a socket's address. */
export const isLoopback = (name: string): boolean => /^(?:localhost|(?:::ffff:)?127(?:\.\d+){3}|\[?::1]?)$/.test(name);

/** Adapters that virtual machines, containers and VPNs add, which no phone is on. */
const VIRTUAL = /^(?:docker|br-|veth|virbr|vmnet|vbox|u?tun|tailscale|zt|wg)|virtual|vmware/i;

/** This machine's addresses on its networks, the likeliest first. One that starts 169.254 means that it has none there. */
export function nearbyAddresses(adapters = networkInterfaces()): string[] {
  return Object.entries(adapters)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, found = []]) => found.filter(({ family, internal }) => family === 'IPv4' && !internal))
    .map(({ address }) => address)
    .filter((address) => !address.startsWith('169.254.'));
}

/** An address as the host typed it, which may lack its scheme. */
export function readAddress(typed: string, scheme: 'http' | 'https'): string {
  const text = typed.includes('://') ? typed.trim() : `${scheme}://${typed.trim()}`;
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  const example = scheme === 'http' ? 'http://192.168.1.20:4747' : 'https://campaign.example.org';
  throw new InputError(`Give an address such as ${example}, with nothing after it.`);
}
