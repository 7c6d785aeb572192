import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** SHA-256 of text or bytes, in hex. Published before play, a secret's hash commits its holder to it. */
export function hashOf(data: string | Uint8Array): string {
  return bytesToHex(sha256(typeof data === 'string' ? utf8ToBytes(data) : data));
}

/** The key of one attempt at one round, in hex. Publishing it tells nothing about the seed or any other round. */
export function roundKey(seed: string, round: number, attempt: number): string {
  return bytesToHex(hmac(sha256, utf8ToBytes(seed), utf8ToBytes(`round ${round} attempt ${attempt}`)));
}
