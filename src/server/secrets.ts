import { createHash, randomBytes } from 'node:crypto';

export const newId = (): string => randomBytes(8).toString('hex');

export const newToken = (): string => randomBytes(24).toString('base64url');

/** SHA-256 in hex, as the kernel's `hashOf` gives, but at native speed. */
export const digest = (data: string | Uint8Array): string => createHash('sha256').update(data).digest('hex');
