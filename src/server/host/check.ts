import type { Finding } from '../api/index.ts';
import { isLoopback } from './addresses.ts';

const PATIENCE_MILLISECONDS = 8000;
const LONGEST_ECHO = 200;

/**
 * Whether an address leads back to the server whose echo is `id`. It makes one request, with no secret in it, follows no
 * redirect, and passes on nothing of the reply but its status.
 */
export async function checkAddress(address: string, id: string, port: number): Promise<Finding> {
  const failed = (message: string): Finding => ({ outcome: 'failed', message });
  try {
    const { status, echo } = await askEcho(address);
    if (echo === id && isLoopback(new URL(address).hostname))
      return {
        outcome: 'this-machine-only',
        message: `${address} works, but only on the computer that runs Sandtable.`,
      };
    if (echo === id) return { outcome: 'reached', message: `${address} leads to this server.` };
    if (echo !== undefined) return failed(`Another Sandtable answers at ${address}, and not this one.`);
    if (status >= 300 && status < 400)
      return failed(`${address} sends visitors on elsewhere. Give the address that they end up at.`);
    return failed(
      `Something else answers at ${address} (status ${status}). Point it at port ${port} of this computer.`,
    );
  } catch (error) {
    const code = String((error as { cause?: { code?: unknown } }).cause?.code);
    if (/^(ENOTFOUND|EAI_)/.test(code))
      return failed(`${address} was not found. Check its spelling. A new name can take an hour.`);
    if (/CERT|SSL|TLS|SIGNATURE/.test(code)) return failed(`${address} has no certificate that browsers would accept.`);
    return failed(`Nothing answers at ${address}. Check that it leads to port ${port} of this computer.`);
  }
}

export async function askEcho(address: string): Promise<{ status: number; echo: string | undefined }> {
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const { status, body } = await fetch(`${address}/api/host/echo`, { redirect: 'manual', signal });
  const reader = body?.getReader();
  let text = '';
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    text += Buffer.from(part.value).toString();
    if (text.length > LONGEST_ECHO) await reader?.cancel();
  }
  return { status, echo: /^\{"sandtable":"(\w+)"}$/.exec(text)?.[1] };
}
