import type { Request } from 'express';

/**
 * Google's front end appends the address that it saw to X-Forwarded-For; anything before that is
 * the caller's own claim. Behind Hosting the last address is the CDN's, which names the client in
 * a header of its own. A direct caller can forge that header, so no limit rests on the IP alone.
 */
export function clientIp(request: Pick<Request, 'get' | 'ip'>): string {
  const seen = request.get('x-forwarded-for')?.split(',').at(-1)?.trim();
  return request.get('fastly-client-ip') ?? seen ?? request.ip ?? 'unknown';
}
